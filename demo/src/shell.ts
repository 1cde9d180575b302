import { $, which } from "zx";
import { interrupted } from "./interrupt.ts";

/** Runs a command with its output captured. Ctrl-C ends it. */
export const sh = $({ quiet: true, signal: interrupted });

/** The same for cleaning up, which has to run after Ctrl-C too. */
export const cleanupSh = $({ quiet: true });

export function isOnPath(program: string): boolean {
  return which.sync(program, { nothrow: true }) !== null;
}

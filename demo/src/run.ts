import { spawn } from "node:child_process";
import { once } from "node:events";
import { checkout } from "./checkout.ts";

export interface RunOptions {
  /** Lets the program write to stdout. By default its output goes to stderr, and stdout stays the command's. */
  stdout?: boolean;
  env?: NodeJS.ProcessEnv;
}

/** Runs a program in the checkout with its output shown, and throws unless it succeeds. */
export async function run(program: string, args: string[], options: RunOptions = {}): Promise<void> {
  const child = spawn(program, args, {
    cwd: checkout,
    env: { ...process.env, ...options.env },
    stdio: ["ignore", options.stdout ? 1 : 2, 2],
  });
  const [status, signal] = await once(child, "exit");
  if (status !== 0) {
    throw new Error(`\`${[program, ...args].join(" ")}\` ended with ${signal ?? `status ${status}`}`);
  }
}

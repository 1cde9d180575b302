import { spawnSync } from "node:child_process";
import { isOnPath } from "./shell.ts";

const isRoot = process.getuid?.() === 0;

/** sudo resets the environment. These are what the programs under `.dev/`, and their downloads, depend on. */
const KEPT_VARIABLES = /^(https?_proxy|no_proxy)$/i;

/** The words that run a command as root. Asks for the sudo password now, if one is needed. */
export function asRoot(purpose: string): string[] {
  const path = `PATH=${process.env.PATH}:/usr/sbin:/sbin`;
  if (isRoot) {
    return ["env", path];
  }
  if (!isOnPath("sudo")) {
    throw new Error(`root is needed to ${purpose}, and sudo is not installed`);
  }
  if (spawnSync("sudo", ["--non-interactive", "true"]).status !== 0) {
    console.error(`dev: asking for sudo, to ${purpose}`);
    if (spawnSync("sudo", ["--validate"], { stdio: ["inherit", 2, 2] }).status !== 0) {
      throw new Error(`root is needed to ${purpose}, and sudo refused`);
    }
  }
  const kept = Object.entries(process.env).filter(([name]) => KEPT_VARIABLES.test(name));
  return ["sudo", "--non-interactive", "env", path, ...kept.map(([name, value]) => `${name}=${value}`)];
}

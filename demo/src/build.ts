import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { checkout } from "./checkout.ts";

/** Builds the named workspaces and what they import, silently unless it fails. Turbo skips what has not changed. */
export async function build(...workspaces: string[]): Promise<void> {
  const args = ["run", "build", "--output-logs=errors-only", ...workspaces.map((name) => `--filter=${name}`)];
  try {
    await promisify(execFile)("node_modules/.bin/turbo", args, { cwd: checkout });
  } catch (error) {
    const { stdout, stderr } = error as { stdout: string; stderr: string };
    throw new Error(`building ${workspaces.join(", ")} failed\n${stdout}${stderr}`, { cause: error });
  }
}

import { run } from "./run.ts";

/** Builds the named workspaces and what they import. Turbo skips those that have not changed. */
export async function build(...workspaces: string[]): Promise<void> {
  const filters = workspaces.map((name) => `--filter=${name}`);
  await run("node_modules/.bin/turbo", ["run", "build", "--output-logs=errors-only", ...filters]);
}

import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { installOnce, putOnPath } from "./prefix.ts";

/** Installs pinned conda-forge packages into `.dev/<name>`, puts their programs on PATH, and returns the folder. */
export async function provideFromConda(name: string, packages: string[]): Promise<string> {
  const installed = await installOnce(name, packages, async (prefix) => {
    console.error(`dev: installing ${packages.join(", ")} from conda-forge into .dev/`);
    const channel = ["--override-channels", "--channel", "conda-forge"];
    // With --quiet it would fail in silence. This way its errors, and nothing else, end up in ours.
    await promisify(execFile)("micromamba", ["create", "--yes", "--prefix", prefix, ...channel, ...packages]);
  });
  putOnPath(join(installed, "bin"));
  return installed;
}

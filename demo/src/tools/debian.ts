import { existsSync } from "node:fs";
import { glob, mkdir, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { devFolder } from "../checkout.ts";
import { run } from "../run.ts";
import { installOnce, putOnPath } from "./prefix.ts";

export interface DebianTools {
  packages: string[];
  /** The programs to put on PATH: a name, and its path inside the packages. */
  programs: Record<string, string>;
  /** Variables that the programs need. Each value is shell text, in which `$root` is the unpacked folder. */
  env?: Record<string, string>;
}

/**
 * Unpacks Debian packages, and those of their dependencies that the host lacks, into `.dev/<name>`.
 *
 * They are not installed, because that would need root, start their services, and let Debian's containerd
 * replace Docker's. Each program gets a launcher on PATH instead. Returns the unpacked folder.
 */
export async function provideFromDebian(name: string, tools: DebianTools): Promise<string> {
  const installed = await installOnce(name, tools, async (prefix) => {
    if (!existsSync("/etc/debian_version")) {
      throw new Error(`${tools.packages.join(", ")} come from Debian's packages, and this system is not Debian`);
    }
    console.error(`dev: unpacking Debian's ${tools.packages.join(", ")} into .dev/`);
    await unpack(tools.packages, prefix);
    await writeLaunchers(tools, prefix);
  });
  putOnPath(join(installed, "launchers"));
  return join(installed, "root");
}

let listsUpdated: Promise<void> | undefined;

async function unpack(packages: string[], prefix: string): Promise<void> {
  const lists = join(devFolder, "apt-lists");
  const archives = join(prefix, "archives");
  await mkdir(join(lists, "partial"), { recursive: true });
  await mkdir(join(archives, "partial"), { recursive: true });
  const settings = [
    `Dir::State::Lists=${lists}`,
    `Dir::Cache::archives=${archives}`,
    "Dir::Cache::pkgcache=",
    "Dir::Cache::srcpkgcache=",
    "Debug::NoLocking=true",
    "APT::Sandbox::User=root",
  ].flatMap((setting) => ["-o", setting]);

  listsUpdated ??= run("apt-get", [...settings, "-qq", "update"]);
  await listsUpdated;
  const download = ["install", "--download-only", "--reinstall", "--no-install-recommends"];
  await run("apt-get", [...settings, "-qq", ...download, ...packages]);
  for await (const archive of glob("*.deb", { cwd: archives })) {
    await run("dpkg-deb", ["--extract", join(archives, archive), join(prefix, "root")]);
  }
  await rm(archives, { recursive: true });
}

async function writeLaunchers(tools: DebianTools, prefix: string): Promise<void> {
  const libraries = await Array.fromAsync(glob("{,usr/}lib/*-linux-gnu", { cwd: join(prefix, "root") }));
  const env = { LD_LIBRARY_PATH: ["usr/lib", ...libraries].map((folder) => `$root/${folder}`).join(":"), ...tools.env };
  await mkdir(join(prefix, "launchers"));
  for (const [program, path] of Object.entries(tools.programs)) {
    const lines = [
      "#!/bin/sh",
      `root=\${0%/*/*}/root`,
      ...Object.entries(env).map(([variable, value]) => `export ${variable}="${value}"`),
      `exec "$root/${locate(path, join(prefix, "root"))}" "$@"`,
    ];
    await writeFile(join(prefix, "launchers", program), `${lines.join("\n")}\n`, { mode: 0o755 });
  }
}

/** Debian 13's packages hold under usr/ what Debian 12's hold in bin/, sbin/ and lib/. */
function locate(path: string, root: string): string {
  const found = [path, join("usr", path)].find((candidate) => existsSync(join(root, candidate)));
  if (!found) {
    throw new Error(`this Debian release's packages have no ${path}`);
  }
  return found;
}

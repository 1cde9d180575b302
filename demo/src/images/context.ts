import { createHash } from "node:crypto";
import { cp, readdir, readFile, rename, stat } from "node:fs/promises";
import { dirname, join, normalize } from "node:path";
import { checkout } from "../checkout.ts";
import { sh } from "../shell.ts";

/** The paths that a Containerfile copies from its context. Nothing else is staged, so nothing else can leak in. */
export function copiedPaths(containerfile: string): string[] {
  const instructions = containerfile
    .replace(/^\s*#.*\n/gm, "")
    .replace(/\\\r?\n/g, " ")
    .split("\n");
  const paths = instructions.flatMap((instruction) => {
    const [keyword = "", ...words] = instruction.trim().split(/\s+/);
    if (!/^(COPY|ADD)$/i.test(keyword) || words.some((word) => word.startsWith("--from="))) {
      return [];
    }
    return words.filter((word) => !word.startsWith("--")).slice(0, -1);
  });
  return [...new Set(paths.map(plainPath))];
}

function plainPath(source: string): string {
  const path = normalize(source).replace(/\/$/, "");
  if (!/^[\w@-][\w@./-]*$|^\.\w[\w./-]*$/.test(path)) {
    throw new Error(`a Containerfile can copy only plain paths inside its workspace, and ${source} is not one`);
  }
  return path;
}

/** A hash of the names, contents and executable bits of all files under `paths`. */
export async function fingerprintOf(folder: string, paths: string[]): Promise<string> {
  const hash = createHash("sha256");
  for (const path of paths) {
    const top = join(folder, path);
    const files = (await stat(top)).isDirectory() ? await readdir(top, { recursive: true }) : [""];
    for (const file of files.sort()) {
      const info = await stat(join(top, file));
      if (info.isFile()) {
        hash
          .update(`${join(path, file)}\0${info.mode & 0o100}\0${info.size}\0`)
          .update(await readFile(join(top, file)));
      }
    }
  }
  return hash.digest("hex");
}

/** The context for a workspace's Containerfile. `node_modules` stands for its production dependencies alone. */
export async function workspaceContext(workspace: string, containerfile: string) {
  const folder = join(checkout, workspace);
  const copied = copiedPaths(containerfile);
  const files = copied.filter((path) => path !== "node_modules");
  const needsModules = files.length < copied.length;
  const inputs = [...files.map((path) => join(workspace, path)), ...(needsModules ? ["pnpm-lock.yaml"] : [])];
  return {
    fingerprint: await fingerprintOf(checkout, inputs),
    async stage(context: string): Promise<void> {
      for (const path of files) {
        await cp(join(folder, path), join(context, path), { recursive: true, dereference: true });
      }
      // The image's user has to read these, whatever the developer's umask.
      await sh`chmod -R a+rX ${context}`;
      if (needsModules) {
        await deployModules(workspace, context);
      }
    },
  };
}

async function deployModules(workspace: string, context: string): Promise<void> {
  const deployed = join(dirname(context), "deployed");
  // Injecting makes pnpm install from the workspace's lock file, and not resolve versions anew.
  const settings = ["--config.inject-workspace-packages=true", "--config.package-import-method=copy"];
  await sh({
    cwd: checkout,
  })`umask 022 && pnpm --filter ./${workspace} deploy --prod --prefer-offline ${settings} ${deployed}`;
  await rename(join(deployed, "node_modules"), join(context, "node_modules"));
}

import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { mkdir, mkdtemp, open, readdir, readFile, readlink, rm, symlink, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { afterAll, beforeAll, expect, test } from "vitest";

const SCRIPT = fileURLToPath(new URL("../src/agent/merge-nix-store.sh", import.meta.url));

let folder: string;
beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), "postroom-nix-"));
});
afterAll(async () => {
  await run("chmod", "-R", "u+w", folder);
  await rm(folder, { recursive: true });
});

async function run(program: string, ...args: string[]) {
  const env = { PATH: process.env.PATH, HOME: folder, NIX_CONFIG: "build-users-group =\nsubstituters =" };
  return (await promisify(execFile)(program, args, { env })).stdout.trim();
}

/** A folder that stands for the root of an image or of the volume's mount, with real Nix on its store. */
async function newRoot() {
  const root = await mkdtemp(join(folder, "root-"));
  const store = ["--store", `local?root=${root}`];
  const nixStore = (...args: string[]) => run("nix-store", ...store, ...args);
  return {
    root,
    nixStore,
    has: (path: string) => existsSync(root + path),
    isValid: async (path: string) => (await nixStore("--check-validity", "--print-invalid", path)) === "",
    verify: () => nixStore("--verify", "--check-contents"),

    async addFolder(name: string, files: number) {
      const source = join(await mkdtemp(join(folder, "source-")), name);
      await mkdir(join(source, "bin"), { recursive: true });
      for (let index = 0; index < files; index++) {
        await writeFile(join(source, "bin", `tool-${index}`), `${name} ${index}`, { mode: 0o755 });
      }
      await symlink("bin", join(source, "sbin"));
      return nixStore("--add", source);
    },

    /** Adds a file that refers to another store path. */
    async addUser(name: string, dependency: string) {
      const expression = `builtins.toFile "${name}" "uses \${builtins.appendContext "${dependency}" { "${dependency}".path = true; }}"`;
      return JSON.parse(
        await run("nix-instantiate", ...store, "--eval", "--json", "--read-write-mode", "--expr", expression),
      );
    },
  };
}

async function newImage(version: string) {
  const image = await newRoot();
  const library = await image.addFolder(`library-${version}`, 2);
  return { ...image, library, program: await image.addUser(`program-${version}`, library) };
}

const merge = (image: { root: string }, volume: { root: string }) => run("sh", SCRIPT, image.root, volume.root);

test("an upgrade and a rollback keep what the agent installed, and what that needs", async () => {
  const [first, second, volume] = [await newImage("1"), await newImage("2"), await newRoot()];
  expect(await merge(first, volume)).toBe("Merged 2 new store paths.");
  const installed = await volume.addUser("installed", first.library);
  await symlink(installed, join(volume.root, "nix/var/nix/gcroots/installed"));

  await merge(second, volume);
  for (const path of [first.program, first.library, second.program, second.library, installed]) {
    expect(await volume.isValid(path), path).toBe(true);
  }
  expect(await volume.nixStore("--query", "--references", second.program)).toBe(second.library);

  await volume.nixStore("--gc");
  expect([second.program, second.library, installed, first.library].map(volume.has)).toEqual([true, true, true, true]);
  expect(volume.has(first.program)).toBe(false);

  expect(await merge(first, volume)).toBe("Merged 1 new store paths.");
  expect([first.program, second.program, installed].map(volume.has)).toEqual([true, true, true]);
  expect(await merge(first, volume)).toBe("Merged 0 new store paths.");
  await volume.verify();
});

test("a kill in mid-copy leaves no part of a path, and the next start finishes", async () => {
  const [image, volume] = [await newRoot(), await newRoot()];
  const large = await image.addFolder("large", 40);
  const source = join(image.root, large, "bin");
  await run("chmod", "u+w", source);
  await run("mkfifo", join(source, "stall"));
  // With this flag the real cp opens the FIFO instead of making one, and so waits in the middle of the path.
  const stalling = await mkdtemp(join(folder, "stalling-"));
  const cp = await run("sh", "-c", "command -v cp");
  await writeFile(join(stalling, "cp"), `#!/bin/sh\nexec ${cp} --copy-contents "$@"\n`, { mode: 0o755 });

  const env = { PATH: `${stalling}:${process.env.PATH}` };
  const merging = spawn("sh", [SCRIPT, image.root, volume.root], { env, detached: true, stdio: "ignore" });
  const writer = await open(join(source, "stall"), "w");
  process.kill(-merging.pid, "SIGKILL");
  await once(merging, "exit");
  await writer.close();
  await rm(join(source, "stall"));
  expect(await run("find", join(volume.root, "nix/store"), "-name", "bin")).not.toBe("");
  expect(volume.has(large)).toBe(false);
  expect(await volume.isValid(large)).toBe(false);

  await merge(image, volume);
  expect(await volume.isValid(large)).toBe(true);
  expect(await readdir(join(volume.root, "nix/store"))).toEqual([".links", large.replace("/nix/store/", "")]);
  await volume.verify();
});

test("the rest of an install that was cut short is replaced, not registered", async () => {
  const [image, volume] = [await newImage("1"), await newRoot()];
  await mkdir(join(volume.root, image.library, "bin"), { recursive: true });

  await merge(image, volume);

  expect(await readFile(join(volume.root, image.library, "bin/tool-1"), "utf8")).toBe("library-1 1");
  await volume.verify();
});

test("an image without a Nix database has its paths registered with their references", async () => {
  const [image, volume] = [await newImage("1"), await newRoot()];
  await rm(join(image.root, "nix/var"), { recursive: true });

  await merge(image, volume);

  expect(await volume.nixStore("--query", "--references", image.program)).toBe(image.library);
  expect(await volume.nixStore("--query", "--references", image.library)).toBe("");
  await volume.verify();
});

test("the default profile follows the image", async () => {
  const volume = await newRoot();
  for (const image of [await newImage("1"), await newImage("2")]) {
    await symlink(image.root + image.library, join(image.root, "nix/var/nix/profiles/default"));
    await merge(image, volume);
    const tool = await readFile(join(volume.root, "nix/var/nix/profiles/default/bin/tool-0"), "utf8");
    expect(image.library).toContain(tool.split(" ")[0]);
  }
});

test("an image without /nix changes nothing", async () => {
  const [image, volume] = [await newImage("1"), await newRoot()];
  await merge(image, volume);

  expect(await merge(await newRoot(), volume)).toContain("no Nix store");

  expect(await volume.isValid(image.program)).toBe(true);
  const roots = join(volume.root, "nix/var/nix/gcroots/image");
  expect(await readlink(join(roots, image.program.replace("/nix/store/", "")))).toBe(image.program);
});

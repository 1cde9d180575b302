import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { until } from "@postroom/testkit/until";
import { expect, onTestFinished, test } from "vitest";
import { requireControllers } from "../src/cluster/local/cgroups.ts";
import { temporaryFolder } from "../src/temporary-folder.ts";
import { folderWith } from "./support/folder.ts";

test("a temporary folder goes when it is disposed of", async () => {
  const parent = await folderWith();
  {
    await using folder = await temporaryFolder(join(parent, "it's $here "));
    await writeFile(join(folder.path, "kubeconfig"), "token");
  }
  expect(await readdir(parent)).toEqual([]);
});

test("a temporary folder goes when its whole process group is killed", { timeout: 120_000 }, async () => {
  const parent = await folderWith();
  const script = `
    const { temporaryFolder } = await import(process.argv[1]);
    await temporaryFolder(process.argv[2]);
    console.log("made");`;
  const args = [join(import.meta.dirname, "../src/temporary-folder.ts"), join(parent, "kept-")];
  const owner = spawn(process.execPath, ["--input-type=module", "--eval", script, ...args], { detached: true });
  onTestFinished(() => void owner.kill());
  await once(owner.stdout, "data");
  expect(await readdir(parent)).toHaveLength(1);

  process.kill(-Number(owner.pid), "SIGKILL");

  await until("the folder to go", async () => (await readdir(parent)).length === 0);
});

const machine = { "cgroup.controllers": "cpuset cpu io memory pids\n", "cgroup.procs": "2\n" };
const container = { ...machine, "cgroup.type": "domain\n" };

test.each([
  ["version 1", { "memory/cgroup.procs": "1\n" }],
  ["a machine's version 2", machine],
  ["a container that has moved its processes down", { ...container, "cgroup.procs": "" }],
])("the cgroups of %s will do", async (_, files) => {
  await expect(requireControllers(await folderWith(files))).resolves.toBeUndefined();
});

test.each([
  ["without memory and cpu", { ...machine, "cgroup.controllers": "cpuset io pids\n" }, "lacks: cpu, memory"],
  ["of a container", container, "top cgroup holds processes"],
])("cgroups %s are refused with the cause", async (_, files, cause) => {
  await expect(requireControllers(await folderWith(files))).rejects.toThrow(cause);
});

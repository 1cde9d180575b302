import { existsSync } from "node:fs";
import { cp, readFile } from "node:fs/promises";
import { join, relative } from "node:path";
import { checkout } from "../checkout.ts";
import { interrupted } from "../interrupt.ts";
import { Evidence } from "../round-trip/evidence.ts";
import type { Result } from "../round-trip/summary.ts";
import { cleanupSh, sh } from "../shell.ts";
import { temporaryFolder } from "../temporary-folder.ts";
import { runControllerTests } from "./controller-tests.ts";
import { judge, reportOf } from "./criteria.ts";

/** Checks the committed state in a clone that shares no package, program or image with this checkout's cache. */
export async function graduate(demoFlags: string[]): Promise<void> {
  // The clone grows to several GiB, and Debian 13 keeps /tmp in memory.
  await using folder = await temporaryFolder(join(process.env.TMPDIR ?? "/var/tmp", "postroom-graduate-"));
  const clone = join(folder.path, "postroom");
  const commit = await cloneInto(clone);
  const evidence = await Evidence.start(join(checkout, "evidence"), "graduation", []);

  const demo = await runDemoIn(clone, demoFlags, evidence);
  const criteria = judge(demo, await runControllerTests(clone, evidence));
  interrupted.throwIfAborted();

  const report = reportOf(criteria, commit);
  await evidence.text("graduation.md", report);
  await evidence.json("graduation.json", criteria);
  console.log(`\n${report}\nEvidence: ${relative(".", join(evidence.folder, "graduation.md"))}`);
  if (!demo?.passed || criteria.some(({ result }) => result === "failed")) {
    throw new Error(demo?.passed ? "a graduation criterion failed" : "the demo failed in the clean clone");
  }
}

async function cloneInto(clone: string): Promise<string> {
  if ((await sh`git -C ${checkout} status --porcelain`).stdout) {
    console.error("dev: the clone holds what is committed, so your other changes are not checked");
  }
  await sh`git clone --quiet --no-local ${checkout} ${clone}`;
  return (await sh`git -C ${clone} rev-parse HEAD`).stdout.trim();
}

async function runDemoIn(clone: string, flags: string[], evidence: Evidence): Promise<Result | undefined> {
  // It starts in this folder, where a relative --pi-dir means what the user meant.
  const demo = cleanupSh({ nothrow: true })`exec ${join(clone, "dev")} demo ${flags}`;
  demo.stdout.pipe(process.stdout);
  demo.stderr.pipe(process.stderr);
  // The demo needs time to clean up after itself, so it is told and then waited for.
  interrupted.addEventListener("abort", () => demo.child?.kill());
  await evidence.text("demo.log", (await demo).stdall);
  interrupted.throwIfAborted();

  const latest = join(clone, "evidence/latest");
  if (!existsSync(join(latest, "result.json"))) {
    return undefined;
  }
  await cp(latest, evidence.folder, { recursive: true, dereference: true });
  return JSON.parse(await readFile(join(latest, "result.json"), "utf8"));
}

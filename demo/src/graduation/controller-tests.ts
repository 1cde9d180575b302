import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Evidence } from "../round-trip/evidence.ts";
import { sh } from "../shell.ts";
import { provideControlPlane } from "../tools/control-plane.ts";
import { provideNix } from "../tools/nix.ts";
import type { TestRun } from "./criteria.ts";

/** Which of the operator's tests cover each subject, as arguments to vitest. */
const SUBJECTS = {
  "ordered setup": ["agents", "--testNamePattern=setup steps"],
  "storage budget": ["agents", "storage", "--testNamePattern=quota"],
  "Nix store upgrades": ["nix-store"],
};

/** Runs them in a clone whose packages are installed and built. */
export async function runControllerTests(clone: string, evidence: Evidence): Promise<TestRun[]> {
  await provideControlPlane();
  await provideNix();
  const runs: TestRun[] = [];
  for (const [subject, filter] of Object.entries(SUBJECTS)) {
    console.log(`Controller tests: ${subject}`);
    const file = `tests/${subject.toLowerCase().replaceAll(" ", "-")}.log`;
    const report = join(clone, `report-${runs.length}.json`);
    const reporters = ["--reporter=verbose", "--reporter=json", `--outputFile.json=${report}`, "--no-color"];
    const vitest = await sh({ cwd: join(clone, "operator") })`pnpm exec vitest run ${filter} ${reporters}`.nothrow();
    await evidence.text(file, vitest.stdall);
    const passed: number = vitest.ok ? JSON.parse(await readFile(report, "utf8")).numPassedTests : 0;
    runs.push({ subject, file, passed, ok: vitest.ok });
  }
  return runs;
}

import { table } from "../markdown.ts";
import { checkRoundTrip } from "../round-trip/checks.ts";
import { checkFindings } from "../round-trip/key-search.ts";
import type { Result } from "../round-trip/summary.ts";

export interface Verdict {
  result: "passed" | "failed" | "not run";
  note: string;
}

export interface Criterion extends Verdict {
  name: string;
  /** Files in the evidence folder. */
  evidence: string[];
}

/** One of the controller tests' three subjects. */
export interface TestRun {
  subject: string;
  file: string;
  passed: number;
  ok: boolean;
}

const passed = (note: string): Verdict => ({ result: "passed", note });
const failed = (note: string): Verdict => ({ result: "failed", note });
const NOT_REACHED: Verdict = { result: "not run", note: "the demo ended before this" };

/** Judges the five criteria. `demo` is absent if the run ended before it could write a result. */
export function judge(demo: Result | undefined, tests: TestRun[]): Criterion[] {
  const moments = ["before", "after"].flatMap((when) =>
    ["replies", "mailboxes"].map((what) => `${what}-${when}-restart.json`),
  );
  const criterion = (name: string, verdict: Verdict, evidence: string[]) => ({
    name,
    ...verdict,
    evidence: verdict.result === "not run" ? [] : evidence,
  });
  return [
    criterion("The agent and operator images build from a clean checkout", imagesBuild(demo), [
      demo?.images ? "images.json" : "demo.log",
    ]),
    criterion("The demo passes against Stalwart, with the generic loop", passesOnStalwart(demo), ["summary.md"]),
    criterion(
      "Controller tests cover ordered setup, the storage budget and Nix store upgrades",
      controllersTested(tests),
      tests.map(({ file }) => file),
    ),
    criterion(
      "The evidence names the reply and the mailbox state, before and after a restart",
      isTraced(demo),
      moments,
    ),
    criterion("The volume holds `.pi`, and no credential of it is in Kubernetes or Git", keepsKeys(demo), [
      "key-search.json",
    ]),
  ];
}

function imagesBuild(demo: Result | undefined): Verdict {
  const { agent, operator } = demo?.images ?? {};
  if (!agent || !operator) {
    return failed(demo?.failure ?? "the demo did not start");
  }
  return agent.built && operator.built ? passed("both built in this run") : failed("an image came from a cache");
}

function passesOnStalwart(demo: Result | undefined): Verdict {
  if (!demo) {
    return NOT_REACHED;
  }
  if (demo.mail !== "stalwart") {
    return { result: "not run", note: `the demo ${demo.passed ? "passed" : "failed"} on Cyrus` };
  }
  return demo.passed ? passed(`on the ${demo.cluster} cluster`) : failed(demo.failure ?? "");
}

function controllersTested(tests: TestRun[]): Verdict {
  // A filter that matches nothing also ends with status 0.
  const unproven = tests.filter((run) => !run.ok || run.passed === 0);
  if (unproven.length > 0 || tests.length === 0) {
    return failed(`no pass for ${unproven.map(({ subject }) => subject).join(", ") || "any subject"}`);
  }
  return passed(tests.map((run) => `${run.subject}: ${run.passed} passed`).join("; "));
}

function isTraced(demo: Result | undefined): Verdict {
  const { probe, before, after } = demo ?? {};
  if (!probe || !before || !after) {
    return NOT_REACHED;
  }
  const problems = [...checkRoundTrip(probe, before), ...checkRoundTrip(probe, after)];
  return problems.length > 0 ? failed(problems.join("; ")) : passed(`reply \`${after.replies[0]?.messageId}\``);
}

function keepsKeys(demo: Result | undefined): Verdict {
  if (!demo?.keySearch) {
    return NOT_REACHED;
  }
  const problems = checkFindings(demo.keySearch);
  const skipped = demo.keySearch.find(({ result }) => result === "not searched");
  if (problems.length > 0) {
    return failed(problems.join("; "));
  }
  return skipped
    ? { result: "not run", note: `${skipped.place} was not searched` }
    : passed(`${demo.piFiles} files on the volume; ${demo.keySearch.length - 1} other places searched`);
}

export function reportOf(criteria: Criterion[], commit: string): string {
  const graduated = criteria.every(({ result }) => result === "passed");
  const rows = criteria.map(({ name, result, evidence, note }) => [
    name,
    result,
    evidence.map((file) => `[${file}](${file})`).join(", "),
    note,
  ]);
  return [
    `# M1 ${graduated ? "has graduated" : "has not graduated"}`,
    `Checked in a clean clone of ${commit}.`,
    `${table(["Criterion", "Result", "Evidence", "Note"], rows)}\n`,
  ].join("\n\n");
}

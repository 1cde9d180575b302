import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, watch } from "node:fs";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { BIN, envelope, jsonLines, parseLines, workspace } from "./workspace.ts";

const messages = (from, to) => Array.from({ length: to - from }, (_, n) => envelope(`m${from + n}`));

/** Runs a command, and kills it `delay` ms after it first touches the ledger. Gives how it ended, and when. */
async function runAndKill({ options, path }, line, delay) {
  let touchedAt = 0;
  let timer: NodeJS.Timeout | undefined;
  const child = spawn(process.execPath, [BIN, ...line.split(" ")], {
    ...options,
    stdio: ["ignore", "ignore", "inherit"],
  });
  const watcher = watch(path("out")).once("change", () => {
    touchedAt = performance.now();
    if (delay !== undefined) timer = setTimeout(() => child.kill("SIGKILL"), delay);
  });
  const [status, signal] = await once(child, "exit");
  clearTimeout(timer);
  watcher.close();
  if (!signal) expect(status).toBe(0);
  return { killed: signal === "SIGKILL", busy: performance.now() - touchedAt };
}

/** Kills a command at random points of its working time, which is learnt from the runs that finish. */
async function killRepeatedly(space, kills, prepare) {
  let busy = (await runAndKill(space, prepare(0))).busy;
  let round = 0;
  let killed = 0;
  for (const percent of await fc.sample(fc.noBias(fc.nat(100)), { seed: 1, numRuns: kills * 5 })) {
    const run = await runAndKill(space, prepare(++round), (busy * percent) / 100);
    busy = run.killed ? busy * 1.03 : run.busy;
    if (run.killed && ++killed === kills) break;
  }
  expect(killed).toBe(kills);
  return round;
}

function expectFilesEqualDatabase({ postroom, records }) {
  const files = { receipts: "receipts", traces: "decision-traces", audit: "audit-events" };
  for (const [command, file] of Object.entries(files)) {
    expect(jsonLines(records(`out/${file}.jsonl`)) === postroom(command), file).toBe(true);
  }
}

test("a bulk route killed at 100 random moments, and run again, has every record once", async () => {
  const space = workspace();
  mkdirSync(space.path("out"));
  const step = 150;
  const rounds = await killRepeatedly(space, 100, (round) => {
    space.write("batch.jsonl", jsonLines(messages(round * step, (round + 2) * step)));
    return "route --message batch.jsonl --quiet";
  });

  const all = messages(0, (rounds + 2) * step);
  space.postroom("route --message - --quiet", jsonLines(all));
  const ids = all.map(({ message_id }) => message_id).sort();
  const idsIn = (file) => space.records(`out/${file}.jsonl`).map(({ message_id }) => message_id);
  expect(idsIn("receipts").sort()).toEqual(ids);
  expect(idsIn("decision-traces").sort()).toEqual(ids);
  expect(idsIn("audit-events").sort()).toEqual([...ids, ...ids].sort());
  expectFilesEqualDatabase(space);
}, 600_000);

test("a scan that is killed loses no trace and repeats no alert", async () => {
  const space = workspace();
  const pairs = 100;
  const rounds = await killRepeatedly(space, 10, (round) => {
    const resent = Array.from({ length: pairs * 2 }, (_, n) =>
      envelope(`m${round}-${n}`, { from: `${round}-${n % pairs}@example.com`, hour: n / pairs, body: "again" }),
    );
    space.postroom("route --message - --quiet", jsonLines(resent));
    return "scan-fn";
  });

  space.postroom("scan-fn");
  const traces = space.records("out/decision-traces.jsonl");
  expect(traces).toHaveLength((rounds + 1) * pairs * 2);
  expect(traces.filter(({ flags }) => flags.length > 0)).toHaveLength((rounds + 1) * pairs);
  expect(space.records("out/audit-events.jsonl").filter(({ trigger }) => trigger)).toHaveLength((rounds + 1) * pairs);
  expectFilesEqualDatabase(space);
}, 600_000);

const PRIVATE_MOUNTS = ["--map-root-user", "--mount"];
const canMount = spawnSync("unshare", [...PRIVATE_MOUNTS, "mount", "-t", "tmpfs", "none", "/tmp"]).status === 0;

test.skipIf(!canMount).each([
  ["in the database", "600k", 1],
  ["in the JSONL files", "3000k", 2001],
])("a disk that fills up %s gives an error, and a ledger that still opens", (_, size, kept) => {
  const { write, run, path } = workspace();
  mkdirSync(path("out"));
  write("first.json", envelope("first"));
  write("many.jsonl", jsonLines(messages(0, 2000)));
  const script = `
    postroom() { "${process.execPath}" "${BIN}" "$@"; }
    mount -t tmpfs -o size=${size} none out
    postroom route --message first.json --quiet
    postroom route --message many.jsonl --quiet; echo $?
    postroom receipts | wc -l
    mount -o remount,size=64m out
    postroom route --message many.jsonl --quiet; echo $?
    wc -l < out/receipts.jsonl
    postroom receipts | cmp - out/receipts.jsonl; echo $?`;
  const { stdout, stderr } = run("unshare", [...PRIVATE_MOUNTS, "sh", "-c", script]);
  expect(stderr).toMatch(/^postroom: ledger out: .*free some space/);
  expect(parseLines(stdout), stderr).toEqual([1, kept, 0, 2001, 0]);
});

import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { envelope, jsonLines, noise, parseLines, workspace } from "./workspace.ts";

const REFERENCE = process.env.POSTROOM_REFERENCE;

/** The reference's command takes one message a process, so its own `main` is called once for each line. */
const ROUTE_EACH = `
import sys
sys.path.insert(0, sys.argv[1])
import monitor
for line in open("messages.jsonl"):
    with open("one.json", "w") as one: one.write(line)
    sys.argv = "monitor route --message one.json --policy policy.json --out theirs".split()
    monitor.main()`;

function withReference() {
  const space = workspace();
  const scripts = join(REFERENCE, "reference-impl");
  const python = (...args) => {
    const { status, stdout, stderr } = space.run("python3", ["-B", ...args]);
    expect(status, stderr).toBe(0);
    return stdout;
  };
  return {
    ...space,
    routeTheirs: () => python("-c", ROUTE_EACH, scripts),
    theirs: (script, line) => python(join(scripts, script), ...line.split(" ")),
  };
}

const TIERS = ["direct", "priority", "standard", "public", "blocked"];
const SENDERS = Array.from({ length: 60 }, (_, n) => `sender${n}@example.com`);
const CONTACTS = Object.fromEntries(SENDERS.slice(0, 10).map((sender, n) => [sender, TIERS[n % 5]]));

/**
 * Traffic that stays clear of the deliberate differences: addresses are lower case and none holds another, no score
 * for blocked is uncertain, and two texts are either nearly the same or nothing alike.
 */
async function traffic(seed, count) {
  const topic = fc
    .tuple(fc.nat(12), fc.constantFrom("", "Re: "))
    .map(([n, prefix]) => prefix + noise(`topic ${n}`, 50));
  const score = fc
    .record({ ai_score: fc.nat(10).map((n) => n / 10), ai_confidence: fc.constantFrom(null, 0.3, 0.6, 0.9) })
    .filter(({ ai_score, ai_confidence }) => ai_score >= 0.2 || ai_confidence !== 0.3);
  const fields = fc.record({
    from: fc.constantFrom(...SENDERS),
    hour: fc.nat(300),
    channel: fc.constantFrom("email", "email", "email", "webhook"),
    subject: topic,
    metadata: fc.oneof(fc.constant({}), score),
    named: fc.subarray(SENDERS, { maxLength: 5 }),
  });
  const samples = await fc.sample(fc.noBias(fields), { seed, numRuns: count });
  return samples
    .sort((a, b) => a.hour - b.hour)
    .map(({ named, ...rest }, n) => envelope(`m${n}`, { ...rest, body: `${noise(`${n}`, 180)} ${named.join(", ")}` }));
}

const without = (...keys) => {
  return (record) => Object.fromEntries(Object.entries(record).filter(([key]) => !keys.includes(key)));
};
const timeless = without("created_at", "summary");
const ALL_TIME = "--period-start 2020-01-01T00:00:00Z --period-end 2100-01-01T00:00:00Z";

describe.skipIf(!REFERENCE)("beside the Python reference (set POSTROOM_REFERENCE)", () => {
  test.each([
    [1, "standard", {}],
    [2, "blocked", { shadow_mode: true, fn_lookback_hours: 24 }],
    [3, "public", { uncertainty_threshold: 0.5, fn_similarity_threshold: 0.8 }],
  ])("random traffic %i gets the same decisions, alerts and digest", async (seed, default_tier, monitoring) => {
    const { write, postroom, records, routeTheirs, theirs } = withReference();
    write("policy.json", { default_tier, known_contacts: CONTACTS, monitoring });
    write("messages.jsonl", jsonLines(await traffic(seed, 500)));
    routeTheirs();
    postroom("route --message messages.jsonl --policy policy.json --quiet");
    expect(records("out/receipts.jsonl").map(timeless)).toEqual(records("theirs/receipts.jsonl").map(timeless));

    const scan = "scan-fn --policy policy.json --messages messages.jsonl";
    const expected = JSON.parse(theirs("monitor.py", `${scan} --out theirs`)).alerts;
    expect(new Set(expected.map(({ trigger }) => trigger)).size).toBe(4);
    expect(JSON.parse(postroom(scan)).alerts.map(timeless)).toEqual(expected.map(timeless));

    const traces = (folder) => records(`${folder}/decision-traces.jsonl`).map(timeless);
    expect(traces("out")).toEqual(traces("theirs"));
    const digest = JSON.parse(theirs("monitor.py", `digest ${ALL_TIME} --out theirs`));
    expect(timeless(JSON.parse(postroom(`digest ${ALL_TIME}`)))).toEqual(timeless(digest));
  });

  test("a folder that it wrote opens whole, also after it has written there again", async () => {
    const { write, postroom, records, path, routeTheirs, theirs } = withReference();
    const messages = await traffic(4, 200);
    write("policy.json", { default_tier: "standard", known_contacts: CONTACTS, monitoring: { shadow_mode: true } });
    const scan = "scan-fn --out theirs --policy policy.json --messages messages.jsonl";

    for (const part of [[...messages.slice(0, 100), messages[0]], messages.slice(100)]) {
      write("messages.jsonl", jsonLines(part));
      routeTheirs();
      write("traceless.json", envelope(`traceless${part.length}`));
      theirs("router.py", "--message traceless.json --out theirs");
      expect(JSON.parse(theirs("monitor.py", scan)).count).toBeGreaterThan(0);
      if (part.length > 100) theirs("monitor.py", `digest ${ALL_TIME} --out theirs`);

      const kept = ["receipts", "audit-events", "filtered-digests"].map((name) => path(`theirs/${name}.jsonl`));
      const before = kept.map((file) => readFileSync(file, "utf8"));
      const firstTraces = Map.groupBy(records("theirs/decision-traces.jsonl"), ({ message_id }) => message_id);

      expect(parseLines(postroom("traces --out theirs"))).toEqual(Array.from(firstTraces.values(), ([first]) => first));
      expect(parseLines(postroom("receipts --out theirs"))).toEqual(parseLines(before[0]));
      expect(parseLines(postroom("audit --out theirs"))).toEqual(parseLines(before[1]));
      postroom("route --out theirs --message messages.jsonl");
      postroom("route --out theirs --message traceless.json");
      expect(kept.map((file) => readFileSync(file, "utf8"))).toEqual(before);
    }
  });

  test("given the messages, a scan of its folder finds what it would", async () => {
    const { write, postroom, run, routeTheirs, theirs } = withReference();
    write("policy.json", { default_tier: "standard", known_contacts: CONTACTS });
    write("messages.jsonl", jsonLines(await traffic(5, 300)));
    routeTheirs();
    run("cp", ["-r", "theirs", "out"]);
    const scan = "scan-fn --policy policy.json --messages messages.jsonl";
    const expected = JSON.parse(theirs("monitor.py", `${scan} --out theirs`)).alerts;
    expect(JSON.parse(postroom(scan)).alerts.map(timeless)).toEqual(expected.map(timeless));
  });
});

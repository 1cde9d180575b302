import { existsSync, statSync } from "node:fs";
import { setImmediate } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { envelope, policy, scratchLedger } from "./scratch-ledger.ts";

/** Strangers' mail that takes so many MiB of the trace file. A long id makes a long line. */
function flooded(mib) {
  const scratch = scratchLedger();
  const offer = (n) => ({ from: `stranger-${n}@example.com`, body: "An offer" });
  const padding = "x".repeat(200);
  let count = 0;
  while (statSync(scratch.path("decision-traces.jsonl")).size < mib * 2 ** 20) {
    const arrivals = Array.from({ length: 100 }, () => ({ envelope: envelope(`m${count}${padding}`, offer(count++)) }));
    scratch.ledger.load(arrivals, policy);
  }
  scratch.ledger.store.postponesMending = true;
  return Object.assign(scratch, {
    last: count - 1,
    resend: (n) =>
      expect(scratch.route(`again${n}`, { ...offer(n), hour: 1 }, { alerts: true }).alerts).toHaveLength(1),
    flaggedLines: () => scratch.lines("decision-traces.jsonl").filter(({ flags }) => flags.length > 0).length,
  });
}

describe("a ledger that postpones mending", () => {
  test("flags a recent line at once, and an early one when asked, with later lines added meanwhile", async () => {
    const scratch = flooded(2);
    scratch.resend(scratch.last);
    scratch.expectFilesInStep();

    scratch.resend(5);
    scratch.resend(0);
    expect(scratch.flaggedLines()).toBe(1);
    expect(scratch.lines("decision-traces.jsonl").at(-1).message_id).toBe("again0");

    await scratch.ledger.mendTraces();
    expect(scratch.flaggedLines()).toBe(3);
    scratch.expectFilesInStep();
  });

  test("mends the file when it closes", () => {
    const scratch = flooded(2);
    scratch.resend(0);
    scratch.ledger.close();
    expect(scratch.flaggedLines()).toBe(1);
  });

  test("leaves a mark from which another process mends it, as after a kill", () => {
    const scratch = flooded(2);
    scratch.resend(0);
    scratch.route("later", {});
    scratch.open().close();
    expect(scratch.flaggedLines()).toBe(1);
    scratch.expectFilesInStep();
  });

  test("rewrites a very long stretch in steps, and loses no alert that is raised between them", async () => {
    const scratch = flooded(33);
    scratch.resend(0);
    const mending = scratch.ledger.mendTraces();
    while (!existsSync(scratch.path("decision-traces.jsonl.partial"))) await setImmediate();
    scratch.resend(1);
    await mending;
    expect(scratch.lines("decision-traces.jsonl")[0].flags).toContain("resend_detected");

    await scratch.ledger.mendTraces();
    expect(scratch.flaggedLines()).toBe(2);
    expect(scratch.lines("decision-traces.jsonl")).toHaveLength(scratch.last + 3);
  });
});

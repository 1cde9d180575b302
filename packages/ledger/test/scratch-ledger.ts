import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { policyFrom } from "@postroom/core/policy";
import { expect, onTestFinished } from "vitest";
import { envelope, NOW } from "../../core/test/builders.ts";
import { Ledger } from "../src/ledger.ts";

export { envelope, NOW };

export const policy = policyFrom({ known_contacts: { "boss@example.org": "direct", "spam@example.org": "blocked" } });

/** A ledger in a folder of its own, with a clock that the test moves. */
export function scratchLedger() {
  const parent = mkdtempSync(join(tmpdir(), "postroom-ledger-"));
  const folder = join(parent, "ledger");
  let time = NOW.getTime();
  const warnings = [];
  const open = () => Ledger.open(folder, { now: () => new Date(time), onWarning: (text) => warnings.push(text) });

  const scratch = {
    folder,
    warnings,
    open,
    ledger: open(),
    path: (name) => join(folder, name),
    route: (id, fields, options) => scratch.ledger.route({ envelope: envelope(id, fields) }, policy, options),
    passHours(hours) {
      time += hours * 3_600_000;
    },
    reopen() {
      scratch.ledger.close();
      scratch.ledger = open();
    },
    lines(name) {
      const lines = readFileSync(scratch.path(name), "utf8").split("\n");
      expect(lines.pop()).toBe("");
      return lines.map((line) => JSON.parse(line));
    },
    expectFilesInStep() {
      expect(scratch.lines("receipts.jsonl")).toEqual([...scratch.ledger.receipts()]);
      expect(scratch.lines("audit-events.jsonl")).toEqual([...scratch.ledger.audit()]);
      expect(scratch.lines("decision-traces.jsonl")).toEqual([...scratch.ledger.traces()]);
    },
  };
  onTestFinished(() => {
    scratch.ledger.close();
    rmSync(parent, { recursive: true });
  });
  return scratch;
}

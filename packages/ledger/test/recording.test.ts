import { readdirSync, statSync } from "node:fs";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { ConflictError } from "../src/ledger.ts";
import { envelope, policy, scratchLedger } from "./scratch-ledger.ts";

test("routing a message again returns its first result, whatever has changed since", () => {
  const scratch = scratchLedger();
  const first = scratch.route("m1", { body: "hello" });
  scratch.route("m2", { body: "hello", hour: 1 }, { alerts: true });
  scratch.passHours(5);
  scratch.reopen();

  const again = scratch.ledger.route({ envelope: envelope("m1", { body: "hello" }), override: "direct" }, policy);
  expect(again).toEqual({ ...first, repeated: true });
  scratch.expectFilesInStep();
});

test("any text is stored as it came, and counts as the same content afterwards", async () => {
  const { ledger, expectFilesInStep } = scratchLedger();
  const text = fc.oneof(fc.string({ unit: "binary" }), fc.constantFrom("a\0b", "\u2028\n", "'; --", "\ufeffx"));
  let count = 0;
  const property = fc.property(text, text, fc.jsonValue(), (subject, body, extra) => {
    const id = `${count++}${subject}`;
    const message = envelope(id, { subject, body, metadata: JSON.parse(JSON.stringify({ extra })) });
    const first = ledger.route({ envelope: message }, policy);
    expect(ledger.message(id)).toMatchObject({ envelope: message, trace: first.trace });
    expect(ledger.route({ envelope: message }, policy).repeated).toBe(true);
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
  expectFilesInStep();
});

test("the same id with other content is a conflict, which stops no other message", () => {
  const { ledger, route, expectFilesInStep } = scratchLedger();
  route("m1");
  expect(() => route("m1", { body: "other" })).toThrow(ConflictError);

  const batch = [envelope("m2"), envelope("m2", { body: "other" }), envelope("m2"), envelope("m3")];
  const arrivals = batch.map((message) => ({ envelope: message }));
  expect(ledger.routeAll(arrivals, policy).map((result) => result.repeated ?? result.name)).toEqual([
    false,
    "ConflictError",
    true,
    false,
  ]);
  expect(ledger.load(arrivals, policy).map((result) => result?.messageId)).toEqual([
    undefined,
    "m2",
    undefined,
    undefined,
  ]);
  expect(ledger.message("m2").envelope).toEqual(batch[0]);
  expectFilesInStep();
});

test("a later state is a new receipt, written once however often it is retried", () => {
  const { ledger, route, expectFilesInStep } = scratchLedger();
  route("m1");
  for (const state of ["failed", "replied", "replied"]) ledger.appendReceipt("m1", { state });

  expect(ledger.message("m1").receipts.map(({ receipt_id, state }) => [receipt_id, state])).toEqual([
    ["rcpt_m1", "digested"],
    ["rcpt-2_m1", "failed"],
    ["rcpt-3_m1", "replied"],
  ]);
  expect([...ledger.audit({ eventType: "receipt_written" })]).toHaveLength(3);
  expect(() => ledger.appendReceipt("m9", { state: "replied" })).toThrow('no message with the id "m9"');
  expect(() => ledger.appendReceipt("m1", { state: "answered" })).toThrow("expected one of received");
  expectFilesInStep();
});

test("facts are merged, and stay out of the protocol's files", () => {
  const { ledger, lines } = scratchLedger();
  ledger.route({ envelope: envelope("m1"), facts: { proven: true, reason: "first" } }, policy);
  ledger.appendReceipt("m1", { state: "replied", facts: { reply_text: "private" } });
  ledger.setFacts("m1", { reason: null });
  expect(ledger.message("m1").facts).toEqual({ proven: true, reply_text: "private" });
  expect(JSON.stringify(lines("receipts.jsonl"))).not.toContain("private");
});

test("a transaction that throws leaves nothing, and one inside it can fail alone", () => {
  const { ledger, route, lines, expectFilesInStep } = scratchLedger();
  const failing = (id) => () =>
    ledger.transaction(() => {
      route(id);
      throw new Error("stop");
    });
  expect(failing("m1")).toThrow("stop");
  ledger.transaction(() => {
    route("m2");
    expect(failing("m3")).toThrow("stop");
    route("m4");
  });
  expect(lines("receipts.jsonl").map(({ message_id }) => message_id)).toEqual(["m2", "m4"]);
  expectFilesInStep();
});

test.each([
  "DELETE FROM messages",
  "UPDATE messages SET outcome = 'handled'",
  "DELETE FROM journal",
  "UPDATE journal SET json = '{}'",
])("the database itself refuses %s", (statement) => {
  const { ledger, route } = scratchLedger();
  route("m1");
  ledger.appendReceipt("m1", { state: "handled" });
  expect(() => ledger.store.database.exec(statement)).toThrow("append-only");
});

test("commits are synced, also after the files have been written", () => {
  const { ledger, route } = scratchLedger();
  route("m1");
  expect(ledger.store.get("PRAGMA synchronous").synchronous).toBe(2);
});

test("the folder and its files are private", () => {
  const { folder, path, route } = scratchLedger();
  route("m1");
  expect(statSync(folder).mode & 0o777).toBe(0o700);
  expect(readdirSync(folder).map((name) => statSync(path(name)).mode & 0o777)).toEqual(Array(7).fill(0o600));
});

test("two ledgers on one folder take turns", () => {
  const { open, route, lines, expectFilesInStep } = scratchLedger();
  using other = open();
  route("m1");
  other.route({ envelope: envelope("m2") }, policy);
  other.appendReceipt("m1", { state: "handled" });
  expect(route("m2").repeated).toBe(true);
  route("m3");
  expect(lines("receipts.jsonl")).toHaveLength(4);
  expectFilesInStep();
});

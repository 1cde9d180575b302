import * as fc from "fast-check";
import { expect, test } from "vitest";
import { MailError } from "../src/mail-error.ts";
import { compileQuery } from "../src/xin/query.ts";

const MAILBOXES = [
  { id: "a", name: "Posteingang", role: "inbox" },
  { id: "b", name: "Junk Mail", role: "junk" },
  { id: "c", name: "a", role: null },
];
const and = (...conditions) => ({ operator: "AND", conditions });

test.each([
  ["", {}],
  ["in:INBOX seen:false", and({ inMailbox: "a" }, { notKeyword: "$seen" })],
  ['in:"junk mail"', { inMailbox: "b" }],
  ["in:a", { inMailbox: "c" }],
  ["-in:spam", { operator: "NOT", conditions: [{ inMailbox: "b" }] }],
  ['subject:"a (b) | c: d"  invoice', and({ subject: "a (b) | c: d" }, { text: "invoice" })],
  ["has:attachment after:2026-01-31", and({ hasAttachment: true }, { after: "2026-01-31T00:00:00Z" })],
  ["before:2026-01-31T09:00:00+02:00", { before: "2026-01-31T07:00:00Z" }],
  [
    "or:(from:a | to:b flagged:true)",
    { operator: "OR", conditions: [{ from: "a" }, and({ to: "b" }, { hasKeyword: "$flagged" })] },
  ],
])("%j compiles to its filter", (query, filter) => {
  expect(compileQuery(query, MAILBOXES)).toEqual(filter);
});

test.each([
  ['subject:"open', "not closed"],
  ["or:(from:a | from:b", "not closed"],
  ["or:(from:a | )", "empty alternative"],
  ["-(from:a)", "has no value"],
  ["(from:a)", "not supported"],
  ["is:unread", "is: is unknown"],
  ["seen:no", "true or false"],
  ["after:01/02/2026", "not a date"],
  ["after:2026-02-30", "not a date"],
  ["in:Archive", "Posteingang, Junk Mail"],
])("%j is refused with the cause", (query, message) => {
  expect(() => compileQuery(query, MAILBOXES)).toThrow(message);
});

test("any query gives a filter or a usage error", async () => {
  const pieces = fc.constantFrom(
    "or:(",
    ")",
    "|",
    "-",
    '"',
    " ",
    "in:",
    "after:",
    "2026-13-01",
    "2026-01-01",
    "inbox",
    "x",
  );
  const compiles = fc.property(fc.array(pieces), (words) => {
    try {
      return typeof compileQuery(words.join(""), MAILBOXES) === "object";
    } catch (error) {
      return error instanceof MailError && error.code === "usage";
    }
  });
  await fc.assert(compiles, { seed: 1, numRuns: 2_000 });
});

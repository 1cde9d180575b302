import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseEnvelope as parseCompiled } from "../src/compiled-envelope.ts";
import { contentOf, parseEnvelope } from "../src/envelope.ts";
import { parsePolicy, policyFrom } from "../src/policy.ts";
import { printable } from "../src/printable.ts";
import { formatTime } from "../src/time.ts";
import { envelope } from "./builders.ts";

describe("a policy", () => {
  test.each([
    ["known_contact: {}", 'p.yaml: unknown key "known_contact"; did you mean "known_contacts"?'],
    ["monitoring: {shadowMode: true}", 'p.yaml: monitoring: unknown key "shadowMode"; did you mean "shadow_mode"?'],
    ["default_tier: priorty", 'did you mean "priority"?'],
    ["tier_actions: {drect: [digest]}", 'tier_actions: unknown key "drect"; did you mean "direct"?'],
    ["tier_actions: {direct: [classify]}", "tier_actions.direct: expected one of deliver_now"],
    ["monitoring: {uncertainty_threshold: 60}", "monitoring.uncertainty_threshold: expected at most 1, found 60"],
    ["known_contacts:\n  @example.org: direct", "p.yaml:2: a key that starts with @ needs quotes"],
    ["known_contacts: {'*@example.org': direct}", "expected one bare address"],
    ["known_contacts: {example.org: blocked}", 'a domain, such as "@example.com"'],
    ["known_contacts: {'Ada <ada@example.org>': direct}", "expected one bare address"],
    ["known_contacts:\n  a@x.org: direct\n  a@x.org: blocked", "p.yaml:3: duplicated mapping key"],
    ["known_contacts: {a@x.org: direct, A@x.org: blocked}", "a@x.org is both direct and blocked"],
    ["contacts: [{contact_id: a, trust_tier: direct}]", "contacts[0].endpoints: expected a list, but it is missing"],
    ["default_tier: direct\n---\ndefault_tier: blocked", "expected one YAML document"],
    ['{"known_contacts": {"a@x.org": "blocked", "a@x.org": "direct"}}', "p.yaml:1: duplicated mapping key"],
    ["contacts: [{contact_id: a, trust_tier: direct, endpoints: [{scheme: sms, address: +1555}]}]", "put it in quotes"],
    ["- direct", "p.yaml: expected an object, found a list"],
  ])("%j is refused with its cause", (text, message) => {
    expect(() => parsePolicy(text, "p.yaml")).toThrow(message);
  });

  test("may not give one endpoint to two contacts", () => {
    const contact = (id) => ({
      contact_id: id,
      trust_tier: "direct",
      endpoints: [{ scheme: "email", address: "a@x.org" }],
    });
    expect(() => policyFrom({ contacts: [contact("a"), contact("b")] })).toThrow("a@x.org already belongs to a");
  });

  test.each([
    "\ufeffdefault_tier: public\r\n\r\ntier_actions:\r\n  direct: [digest]\r\n",
    "default_tier: PUBLIC\ntier_actions: {Direct: [Digest]}\nknown_contacts:\n  # no one yet\nmail:\n",
    '{\n\t"default_tier": "public",\n\t"tier_actions": {"direct": ["digest"]}\n}',
  ])("%j reads as the clean file does", (text) => {
    expect(parsePolicy(text, "p")).toEqual(
      policyFrom({ default_tier: "public", tier_actions: { direct: ["digest"] } }),
    );
  });

  test("that is empty is the default one", () => {
    expect(parsePolicy("# nothing yet\n", "p")).toEqual(policyFrom({}));
  });
});

describe.each([
  ["an envelope", parseEnvelope],
  ["an envelope in a long run", parseCompiled],
])("%s", (_, parse) => {
  const clean = envelope("m1", { declared_urgency: "high" });

  test.each([
    { created_at: "2026-06-11T10:00:00+02:00" },
    { created_at: "2026-06-11T08:00:00.000000Z" },
    { created_at: "2026-06-11 03:00:00-0500" },
    { created_at: "2026-06-11t08:00:00z" },
    { from: { scheme: "Email", address: " Stranger@EXAMPLE.com" } },
    { declared_urgency: "HIGH", channel: "EMAIL" },
  ])("with %o reads as the clean one does", (change) => {
    expect(parse({ ...clean, ...change })).toEqual(clean);
  });

  test.each([
    [{ created_at: "2026-06-11T08:00:00" }, "m.json: created_at: expected a time with a zone"],
    [{ created_at: "2026-02-30T08:00:00Z" }, "m.json: created_at: expected a time with a zone"],
    [{ created_at: "9999-12-31T23:00:00-02:00" }, "m.json: created_at: expected a year from 0000 to 9999"],
    [{ metadata: { a: JSON.parse("[".repeat(64) + "]".repeat(64)) } }, "m.json: metadata: expected at most 64 levels"],
    [{ body: undefined }, "m.json: body: expected text, but it is missing"],
    [{ subjct: "x" }, 'm.json: unknown key "subjct"; did you mean "subject"?'],
    [{ from: "a@x.org" }, 'm.json: from: expected an object, found "a@x.org"'],
    [{ metadata: { ai_score: "0.5" } }, 'm.json: metadata.ai_score: expected a number, found "0.5"'],
    [{ message_id: "" }, "m.json: message_id: expected at least 1"],
    [{ message_id: "a\ud800" }, "m.json: message_id: expected whole Unicode characters"],
  ])("with %o is refused with its cause", (change, message) => {
    expect(() => parse({ ...clean, ...change }, "m.json")).toThrow(message);
  });
});

test("content is the same whatever the order of keys and the spelling of defaults", () => {
  const plain = envelope("m1", { metadata: { a: 1, b: { c: 1, d: 2 } } });
  const spelled = { ...plain, attachments: [], declared_urgency: "normal", metadata: { b: { d: 2, c: 1 }, a: 1 } };
  expect(contentOf(spelled)).toBe(contentOf(plain));
  for (const change of [{ body: "x" }, { subject: "x" }, { channel: "x" }, { metadata: {} }, { to: plain.from }]) {
    expect(contentOf({ ...plain, ...change })).not.toBe(contentOf(plain));
  }
});

test("control and direction characters are spelled out for a terminal", () => {
  expect(printable("a\x1b[2J\n\u009b\u202eé日")).toBe("a\\u001b[2J\\u000a\\u009b\\u202eé日");
});

test("any time is written as toISOString would, without an empty fraction", async () => {
  const property = fc.property(fc.date({ noInvalidDate: true }), (date) => {
    expect(formatTime(date.getTime())).toBe(date.toISOString().replace(".000Z", "Z"));
  });
  await fc.assert(property, { seed: 1, numRuns: 2000 });
});

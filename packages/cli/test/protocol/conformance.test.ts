import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import Ajv from "ajv/dist/2020.js";
import addFormats from "ajv-formats";
import { describe, expect, test } from "vitest";
import { jsonSchema, Ledger, parseEnvelope, policyFrom } from "../../src/index.ts";
import { envelope, workspace } from "./workspace.ts";

/** The published schema, which this project does not copy. */
const PUBLISHED = [
  process.env.POSTROOM_REFERENCE && join(process.env.POSTROOM_REFERENCE, "schemas/spec0001.schema.json"),
  join(import.meta.dirname, "../../../../../shared/protocol/spec0001.schema.json"),
].find((path) => path && existsSync(path));

const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));

function openLedger(time) {
  const space = workspace();
  return [Ledger.open(space.path("out"), { now: () => new Date(time) }), space];
}

describe("the protocol's worked flows, through the library", () => {
  const policy = policyFrom({ known_contacts: { "person@example.com": "priority" } });

  test("a priority contact's message is surfaced", () => {
    using ledger = openLedger("2026-05-13T00:00:05Z")[0];
    const message = envelope("msg_20260513_0001", { from: "person@example.com" });
    expect(ledger.route({ envelope: message }, policy).receipt).toMatchObject({
      receipt_id: "rcpt_msg_20260513_0001",
      message_id: "msg_20260513_0001",
      created_at: "2026-05-13T00:00:05Z",
      state: "surfaced",
      state_detail: "priority_contact_surfaced_soon",
      actor: "recipient_agent",
      next_expected_event: null,
      metadata: { trust_tier: "priority" },
    });
  });

  test("an uncertain score is escalated", () => {
    using ledger = openLedger("2026-06-11T10:05:01Z")[0];
    const score = { ai_score: 0.35, ai_confidence: 0.4 };
    const fields = { from: "unknown@example.com", subject: "meeting tomorrow", metadata: score };
    expect(ledger.route({ envelope: envelope("msg_20260611_0002", fields) }, policy).trace).toMatchObject({
      trace_id: "dtrace_msg_20260611_0002",
      message_id: "msg_20260611_0002",
      created_at: "2026-06-11T10:05:01Z",
      sender: "unknown@example.com",
      subject: "meeting tomorrow",
      ...score,
      tier_assigned: "priority",
      tier_source: "uncertainty_escalation",
      routing_outcome: "surfaced",
      receipt_id: "rcpt_msg_20260611_0002",
      shadow_mode: false,
      shadow_outcome: null,
      flags: ["uncertainty_escalated"],
    });
  });

  test("a resend raises an alert", () => {
    using ledger = openLedger("2026-06-11T14:30:00Z")[0];
    ledger.route({ envelope: envelope("msg_20260611_0003", { subject: "About tomorrow" }) }, policy);
    const resent = envelope("msg_20260611_0009", { subject: "Re: About tomorrow", hour: 4 });
    expect(ledger.route({ envelope: resent }, policy, { alerts: true }).alerts).toEqual([
      {
        audit_id: "audit_fn_msg_20260611_0003",
        created_at: "2026-06-11T14:30:00Z",
        event_type: "false_negative_suspected",
        message_id: "msg_20260611_0003",
        trigger: "resend_detected",
        trigger_message_id: "msg_20260611_0009",
        original_trace_id: "dtrace_msg_20260611_0003",
        actor: "monitoring_system",
        summary: expect.any(String),
      },
    ]);
  });
});

function expectEveryRecordValid(schema) {
  const [ledger, { records }] = openLedger("2026-06-20T00:00:00.250Z");
  const policy = policyFrom({ monitoring: { shadow_mode: true } });
  const metadatas = [{}, { ai_score: 0 }, { ai_score: 0.3, ai_confidence: 0.1, threshold_applied: 0.5 }];
  for (const [hour, metadata] of metadatas.entries()) {
    ledger.route({ envelope: envelope(`m${hour}`, { hour, metadata, body: "same" }) }, policy, { alerts: true });
  }
  ledger.appendReceipt("m2", { state: "replied" });
  ledger.judge("m0", "correct");
  ledger.digest(policy);
  ledger.close();

  const ajv = addFormats(new Ajv({ strict: false })).addSchema(schema, "protocol");
  const files = {
    receipts: "Receipt",
    "audit-events": "AuditEvent",
    "decision-traces": "DecisionTrace",
    "filtered-digests": "FilteredDigest",
  };
  for (const [file, name] of Object.entries(files)) {
    const validate = ajv.getSchema(`protocol#/$defs/${name}`);
    const written = records(`out/${file}.jsonl`);
    expect(written.filter((record) => !validate(record))).toEqual([]);
    expect(validate({ ...written[0], extra: 1 })).toBe(false);
  }
  const events = records("out/audit-events.jsonl");
  expect(new Set(events.map(({ event_type }) => event_type)).size).toBe(6);
  expect(new Set(events.map(({ audit_id }) => audit_id)).size).toBe(events.length);
}

test("every kind of record is valid by the exported JSON Schema", () => expectEveryRecordValid(jsonSchema()));

describe.skipIf(!PUBLISHED)("beside the published schema (set POSTROOM_REFERENCE)", () => {
  test("every kind of record is valid", () => expectEveryRecordValid(readJson(PUBLISHED)));

  test("each definition has the same fields, required fields and values", () => {
    const outline = ({ properties = {}, required = [], enum: values = [] }) => ({
      fields: Object.keys(properties).sort(),
      required: required.toSorted(),
      values,
    });
    const ours = jsonSchema().$defs;
    for (const [name, theirs] of Object.entries(readJson(PUBLISHED).$defs)) {
      expect(outline(ours[name]), name).toEqual(outline(theirs));
    }
  });

  test("its example envelopes are read unchanged", () => {
    const folder = [join(PUBLISHED, "../examples"), join(PUBLISHED, "../../examples")].find(existsSync);
    const names = readdirSync(folder, { recursive: true }).filter((name) => /(msg-|envelope).*\.json$/.test(name));
    expect(names).toHaveLength(5);
    for (const example of names.map((name) => readJson(join(folder, name)))) {
      expect(parseEnvelope(example)).toEqual(example);
    }
  });
});

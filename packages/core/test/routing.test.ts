import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { findContact } from "../src/contacts.ts";
import { policyFrom } from "../src/policy.ts";
import { routingEvents } from "../src/records.ts";
import { decide, route } from "../src/routing.ts";
import { TRUST_TIERS } from "../src/schemas.ts";
import { envelope, NOW } from "./builders.ts";

const routed = (fields, policy = {}, arrival = {}) =>
  route({ envelope: envelope("m1", fields), ...arrival }, policyFrom(policy), NOW);
const scored = (ai_score, ai_confidence) => ({ metadata: { ai_score, ai_confidence } });
const listed = (tier) => ({ known_contacts: { "stranger@example.com": tier } });

describe("tiers", () => {
  test.each([
    ["direct", "surfaced", "direct_contact_surfaced_now"],
    ["priority", "surfaced", "priority_contact_surfaced_soon"],
    ["standard", "digested", "standard_contact_added_to_digest"],
    ["public", "routed", "public_contact_routed_to_public_agent"],
    ["blocked", "blocked", "blocked_contact_audit_only"],
  ])("a %s contact's message is %s", (tier, state, state_detail) => {
    expect(routed({}, listed(tier)).receipt).toMatchObject({ state, state_detail, metadata: { trust_tier: tier } });
  });

  test("the default policy lists no one", () => {
    expect(routed({ from: "person@example.com" }).trace.tier_assigned).toBe("standard");
  });

  test("tier_actions change the outcome, and other tiers keep their defaults", () => {
    const policy = { tier_actions: { standard: ["digest", "deliver_now"] }, known_contacts: { "b@x.org": "blocked" } };
    expect(routed({}, policy)).toMatchObject({
      receipt: { state: "surfaced", state_detail: "standard_contact_surfaced_now" },
      actions: ["digest", "deliver_now"],
    });
    expect(routed({ from: "b@x.org" }, policy).receipt.state).toBe("blocked");
  });

  test("the reference's tier_states name the state and detail", () => {
    const { receipt } = routed({}, { tier_states: { standard: ["task_created", "queued"] } });
    expect(receipt).toMatchObject({ state: "task_created", state_detail: "queued" });
  });

  test("no score, confidence or shadow mode moves a contact", async () => {
    const fraction = fc.double({ min: 0, max: 1, noNaN: true });
    const property = fc.property(fc.constantFrom(...TRUST_TIERS), fraction, fraction, (tier, score, confidence) => {
      const result = routed(scored(score, confidence), { ...listed(tier), monitoring: { shadow_mode: true } });
      expect(result.trace).toMatchObject({ tier_assigned: tier, tier_source: "policy_lookup", shadow_outcome: null });
      expect(result.receipt.metadata.trust_tier).toBe(tier);
    });
    await fc.assert(property, { seed: 1 });
  });

  test("a manual override beats the contact's tier and the score", () => {
    const { trace } = routed(scored(0, 0), listed("blocked"), { override: "priority" });
    expect(trace).toMatchObject({ tier_assigned: "priority", tier_source: "manual_override", flags: [] });
  });
});

describe("scores", () => {
  test.each([
    [0.8, 0.6, "direct", "ai_classification"],
    [0.79, 0.9, "priority", "ai_classification"],
    [0.5, null, "priority", "ai_classification"],
    [0.2, 1, "standard", "ai_classification"],
    [0, 1, "blocked", "ai_classification"],
    [0.1, 0.59, "standard", "uncertainty_escalation"],
    [0.3, 0, "priority", "uncertainty_escalation"],
    [0.9, 0.1, "direct", "uncertainty_escalation"],
    [null, 0.1, "standard", "policy_lookup"],
  ])("score %s with confidence %s is %s by %s", (score, confidence, tier_assigned, tier_source) => {
    const flags = tier_source === "uncertainty_escalation" ? ["uncertainty_escalated"] : [];
    expect(routed(scored(score, confidence)).trace).toMatchObject({ tier_assigned, tier_source, flags });
  });

  test("a transport's score replaces the envelope's, even when it is empty", () => {
    expect(routed(scored(1, 1), {}, { score: {} }).trace).toMatchObject({ tier_assigned: "standard", ai_score: null });
  });

  test("shadow mode keeps the model's tier in the trace, and delivers a step higher", () => {
    const policy = policyFrom({ monitoring: { shadow_mode: true } });
    const arrival = { envelope: envelope("m1", scored(0.1, 0.2)) };
    expect(route(arrival, policy, NOW)).toMatchObject({
      trace: { tier_assigned: "standard", shadow_outcome: "digested", routing_outcome: "surfaced" },
      receipt: { state: "surfaced", metadata: { trust_tier: "priority" } },
    });
    expect(routingEvents(decide(arrival, policy, NOW)).map((event) => event.event_type)).toEqual([
      "message_routed",
      "receipt_written",
      "uncertainty_escalated",
      "shadow_mode_comparison",
    ]);
  });
});

describe("an unproven sender", () => {
  test("who claims a trusted contact gets a stranger's tier, and the owner is told", () => {
    expect(routed({}, listed("direct"), { proven: false })).toMatchObject({
      trace: { tier_assigned: "standard" },
      receipt: { state: "surfaced", state_detail: "unproven_sender_claims_contact" },
      actions: ["surface_soon", "write_receipt"],
    });
  });

  test("who claims a blocked contact stays blocked", () => {
    expect(routed(scored(1, 1), listed("blocked"), { proven: false }).receipt.state).toBe("blocked");
  });

  test.each([{ proven: false }, { automatic: true }])("is digested, not left to the public agent (%o)", (arrival) => {
    expect(routed({}, { default_tier: "public" }, arrival).receipt.state).toBe("digested");
  });
});

describe("contacts", () => {
  const policy = policyFrom({
    contacts: [
      {
        contact_id: "ada",
        trust_tier: "direct",
        endpoints: [
          { scheme: "email", address: "Ada@Example.org" },
          { scheme: "matrix", address: "@Ada:example.org" },
        ],
      },
    ],
    known_contacts: { "@Example.org": "priority", "EVE@example.org": "blocked" },
  });

  test.each([
    ["email", "ADA@example.ORG", "direct"],
    ["matrix", "@Ada:example.org", "direct"],
    ["matrix", "@ada:example.org", undefined],
    ["webhook", "ada@example.org", undefined],
    ["email", "eve@example.org", "blocked"],
    ["email", "bob@example.org", "priority"],
    ["email", "bob@mail.example.org", undefined],
    ["email", "bob@notexample.org", undefined],
    ["email", "@example.org", undefined],
    ["email", "constructor", undefined],
  ])("%s %s is %s", (scheme, address, tier) => {
    expect(findContact(policy, { scheme, address })?.tier).toBe(tier);
  });

  test("the owner's override comes before the file, and is traced as manual", () => {
    const overridden = { ...policy, overrides: new Map([["eve@example.org", "priority"]]) };
    const { trace } = route({ envelope: envelope("m1", { from: "Eve@example.org" }) }, overridden, NOW);
    expect(trace).toMatchObject({ tier_assigned: "priority", tier_source: "manual_override" });
  });
});

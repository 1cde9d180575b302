import * as fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { AGENT, CONTACTS, decisionOn, message, multipart, provenMessage, results } from "./samples.ts";

const summary = ({ authority, folder, tellOwner, routed }) => [authority, folder, tellOwner, routed.receipt.state];
const unprovenMessage = (From) => message({ headers: { From } });

describe("authority, folder, whether the owner is told, and the receipt", () => {
  test.each([
    ["ada@example.com", "standard", ["full", "Processed", false, "surfaced"]],
    ["pia@example.com", "standard", ["thread", "Processed", false, "surfaced"]],
    ["pub@example.com", "standard", ["public", "Processed", false, "routed"]],
    ["sam@example.com", "public", ["none", "Digest", false, "digested"]],
    ["bob@example.com", "public", ["none", "Blocked", false, "blocked"]],
    ["new@example.com", "standard", ["none", "Digest", false, "digested"]],
    ["new@example.com", "public", ["public", "Processed", false, "routed"]],
    ["new@example.com", "direct", ["none", "Attention", true, "surfaced"]],
    ["new@example.com", "priority", ["none", "Attention", true, "surfaced"]],
    ["new@example.com", "blocked", ["none", "Blocked", false, "blocked"]],
  ])("of proven %s, when the default tier is %s", async (from, default_tier, expected) => {
    expect(summary(await decisionOn(provenMessage(from), { default_tier }))).toEqual(expected);
  });

  test.each([
    ["ada@example.com", "standard", ["none", "Attention", true, "surfaced"]],
    ["pia@example.com", "blocked", ["none", "Attention", true, "surfaced"]],
    ["pub@example.com", "standard", ["none", "Digest", false, "digested"]],
    ["bob@example.com", "direct", ["none", "Blocked", false, "blocked"]],
    ["new@example.com", "public", ["none", "Digest", false, "digested"]],
  ])("of unproven %s, when the default tier is %s", async (from, default_tier, expected) => {
    expect(summary(await decisionOn(unprovenMessage(from), { default_tier }))).toEqual(expected);
  });

  test.each([
    ["ada@example.com", ["none", "Attention", true, "surfaced"]],
    ["new@example.com", ["none", "Digest", false, "digested"]],
  ])("of an automatic reply from %s", async (from, expected) => {
    const raw = provenMessage(from, { headers: { "Auto-Submitted": "auto-replied" } });
    expect(summary(await decisionOn(raw, { default_tier: "public" }))).toEqual(expected);
  });

  test("of mail that cannot be read", async () => {
    const tooMany = multipart("mixed", Array(10_001).fill("\r\nx"));
    const reason = expect.stringContaining("10000 parts");
    expect(await decisionOn(provenMessage("ada@example.com", tooMany))).toMatchObject({
      folder: "Failed",
      tellOwner: true,
      reply: null,
      reason,
    });
    expect(await decisionOn(provenMessage("bob@example.com", tooMany))).toMatchObject({
      folder: "Blocked",
      tellOwner: false,
    });
  });
});

test("a forged contact gets a stranger's tier and none of the contact's identity, and the owner gets the reason", async () => {
  const forged = await decisionOn(message({ top: [results("dmarc=fail header.from=example.com")] }));
  expect(forged.reason).toMatch(/claims to be a direct contact.*DMARC failure/);
  expect(forged.routed.trace.tier_assigned).toBe("standard");
  expect(forged).toMatchObject({
    arrival: { proven: false },
    sender: { contactId: undefined },
    duplicateKey: undefined,
  });
});

test("only the same proven sender's repeat of a Message-ID is a duplicate", async () => {
  const key = async (from, headers) => (await decisionOn(provenMessage(from, { headers }))).duplicateKey;
  const first = await key("ada@example.com");
  expect(first).toEqual(expect.any(String));
  expect(await key("ADA@example.com", { Subject: "Again" })).toBe(first);
  expect(await key("pia@example.com")).not.toBe(first);
  expect(await key("ada@example.com", { "Message-ID": "<two@example.com>" })).not.toBe(first);
  expect(await key("ada@example.com", { "Message-ID": null })).toBeUndefined();
});

test("the classifier sees only a stranger's own mail, and changes only attention", async () => {
  const classify = vi.fn(async () => ({ ai_score: 0.95, ai_confidence: 0.9 }));
  const on = (from, headers) => decisionOn(provenMessage(from, { headers }), {}, { classify });
  await on("sam@example.com");
  await on("bob@example.com");
  await on("new@example.com", { Precedence: "bulk" });
  expect(classify).not.toHaveBeenCalled();
  expect(summary(await on("new@example.com"))).toEqual(["none", "Attention", true, "surfaced"]);
});

test("no score, shadow mode or default tier gives more than the listing of a proven sender", async () => {
  const unit = fc.double({ min: 0, max: 1, noNaN: true });
  const cases = fc.record({
    from: fc.constantFrom(...Object.keys(CONTACTS), "new@example.com"),
    proven: fc.boolean(),
    default_tier: fc.constantFrom("direct", "priority", "standard", "public", "blocked"),
    shadow_mode: fc.boolean(),
    score: fc.record({ ai_score: unit, ai_confidence: unit }),
  });
  await fc.assert(
    fc.asyncProperty(cases, async ({ from, proven, default_tier, shadow_mode, score }) => {
      const raw = proven ? provenMessage(from) : unprovenMessage(from);
      const decision = await decisionOn(
        raw,
        { default_tier, monitoring: { shadow_mode } },
        { classify: async () => score },
      );
      const listed = { "ada@example.com": "full", "pia@example.com": "thread", "pub@example.com": "public" }[from];
      const unlisted = from === "new@example.com" && default_tier === "public" ? "public" : "none";
      expect(decision.authority).toBe(proven ? (listed ?? unlisted) : "none");
    }),
    { seed: 5, numRuns: 300 },
  );
});

describe("never answered", () => {
  const fromAda = (headers) => decisionOn(provenMessage("ada@example.com", { headers }));

  test.each([
    [{ "Return-Path": "<>" }, /bounce/],
    [{ "Content-Type": 'Multipart/Report; report-type=disposition-notification; boundary="b"' }, /report/],
    [{ "X-Failed-Recipients": "x@example.net" }, /bounce/],
    [{ Subject: "Report Domain: post.test Submitter: example.com Report-ID: 1" }, /report/],
    [{ "Auto-Submitted": "auto-replied" }, /automatic message/],
    [{ "auto-submitted": "(vacation) Auto-Generated; type=x" }, /automatic message/],
    [{ "Auto-Submitted": "no\r\nAuto-Submitted: auto-notified" }, /automatic message/],
    [{ "X-Autoreply": "yes" }, /automatic message/],
    [{ "X-Autorespond": "Away" }, /automatic message/],
    [{ Precedence: "auto_reply" }, /automatic message/],
    [{ Subject: "Automatic reply: The report" }, /automatic message/],
    [{ Subject: "=?utf-8?Q?R=C3=A9ponse_automatique=C2=A0:_x?=" }, /automatic message/],
    [{ Precedence: "Bulk" }, /bulk/],
    [{ "List-Id": "<dev.example.com>" }, /list/],
    [{ "List-Unsubscribe": "<https://example.com/u>" }, /list/],
    [{ "X-Auto-Response-Suppress": "DR, OOF, AutoReply" }, /asks for no/],
    [{ To: "eve@example.net", Bcc: AGENT }, /not in To or Cc/],
    [{ To: "undisclosed-recipients:;" }, /not in To or Cc/],
    [{ To: `"${AGENT}" <eve@example.net>, my${AGENT}, agents@post.test` }, /not in To or Cc/],
  ])("is mail with %j", async (headers, reason) => {
    expect(await fromAda(headers)).toMatchObject({
      authority: "none",
      reply: null,
      reason: expect.stringMatching(reason),
    });
  });

  test.each([
    { "Auto-Submitted": "No (a person wrote this)" },
    { Precedence: "first-class" },
    { "X-Auto-Response-Suppress": "DR, RN, NRN" },
    { "Feedback-ID": "i1:provider", "Return-Path": "<bounces+1@example.com>" },
    { Subject: "Out of office next week?" },
    { Subject: "Fwd: Automatic reply: what does this mean" },
    { To: "Team: eve@example.net, Agent+Reports@POST.test;" },
  ])("is not mail with %j", async (headers) => {
    expect(await fromAda(headers)).toMatchObject({ authority: "full", onlyInCc: false });
  });

  test("is not mail with the agent only in Cc, which is pointed out", async () => {
    expect(await fromAda({ To: "eve@example.net", Cc: AGENT })).toMatchObject({ authority: "full", onlyInCc: true });
  });

  test("is the agent's own mail, even when it is listed and proven", async () => {
    const policy = {
      known_contacts: { [AGENT]: "direct" },
      mail: { authserv_id: "mx.post.test", trust_own_domain: true },
    };
    expect(await decisionOn(provenMessage(AGENT), policy)).toMatchObject({ sender: { proven: true }, reply: null });
  });

  test.each([
    "no-reply",
    "NoReply+1",
    "alerts.donotreply",
    "MAILER-DAEMON",
    "postmaster",
    "owner-dev",
    "dev-request",
    "dev-bounces",
  ])("is %s@, until the owner lists that very address", async (name) => {
    const from = `${name}@example.com`;
    const authority = async (listed) =>
      (await decisionOn(provenMessage(from), { known_contacts: { [listed]: "direct" } })).authority;
    expect([await authority("@example.com"), await authority(from)]).toEqual(["none", "full"]);
  });
});

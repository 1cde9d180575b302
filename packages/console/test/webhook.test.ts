import { createHmac, randomBytes } from "node:crypto";
import { receiptSchema } from "@postroom/core/schemas";
import { setTier } from "@postroom/ledger/owner/overrides";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { RateLimit } from "../src/webhook/rate-limit.ts";
import { envelopeOf, serveConsole } from "./support/served.ts";

const SECRETS = { chat: randomBytes(32), form: randomBytes(24), scorer: randomBytes(64), unset: Buffer.alloc(0) };
const KEYS = [
  { name: "unset", secret_env: "UNSET", senders: ["*"] },
  { name: "chat", secret_env: "CHAT", senders: ["Boss@example.com", "@example.org", "ada@example.com"] },
  { name: "form", secret_env: "FORM", senders: ["*"], per_minute: 3 },
  { name: "scorer", secret_env: "SCORER", senders: ["*"], trust_scores: true },
];
const from = (address) => ({ from: { scheme: "email", address } });

async function webhook({ policy = {}, ...hooks } = {}) {
  const secrets = ["chat", "form", "scorer"].map((name) => [
    name.toUpperCase(),
    `whsec_${SECRETS[name].toString("base64")}`,
  ]);
  const served = await serveConsole({
    policy: { webhooks: KEYS, known_contacts: { "boss@example.com": "direct" }, ...policy },
    env: Object.fromEntries(secrets),
    ...hooks,
  });
  // Signed by hand, from the specification, so that the library that verifies is checked too.
  const post = async (key, envelope, { age = 0, sent = (body) => body, others = "" } = {}) => {
    const body = typeof envelope === "string" ? envelope : JSON.stringify(envelope);
    const timestamp = String(Math.floor(Date.now() / 1000) - age);
    const signature = createHmac("sha256", SECRETS[key]).update(`delivery.${timestamp}.${body}`).digest("base64");
    const response = await fetch(`${served.url}/v1/messages`, {
      method: "POST",
      body: sent(body),
      duplex: "half",
      headers: {
        "webhook-id": "delivery",
        "webhook-timestamp": timestamp,
        "webhook-signature": `${others}v1,${signature}`,
      },
    });
    return { status: response.status, headers: response.headers, body: await response.json() };
  };
  return { ...served, post };
}

test("a signed envelope gets its receipt, a repeat the same one, and the owner hears once", async () => {
  const heard = [];
  const { post } = await webhook({ onMessage: ({ actions }) => heard.push(actions[0]) });
  const envelope = envelopeOf("1", { ...from("boss@example.com"), body: "Grüße" });
  const first = await post("chat", envelope, { others: "v1,AAAA v1a,BBBB " });
  const again = await post("chat", JSON.stringify(envelope, null, 2), { sent: (body) => new Blob([body]).stream() });
  expect([first.status, again.status]).toEqual([201, 200]);
  expect(receiptSchema.parse(first.body)).toMatchObject({ message_id: "wh_chat:1", state: "surfaced" });
  expect(again.body).toEqual(first.body);
  expect(heard).toEqual(["deliver_now"]);
  expect((await post("chat", { ...envelope, body: "Other" })).status).toBe(409);
});

test("one id from two keys and from mail is three messages", async () => {
  const { post, arrive, ledger } = await webhook();
  arrive("msg_1");
  await post("chat", envelopeOf("msg_1"));
  await post("form", envelopeOf("msg_1"));
  expect(Array.from(ledger.traces(), (trace) => trace.message_id)).toEqual(["msg_1", "wh_chat:msg_1", "wh_form:msg_1"]);
});

test.each([
  ["a changed body", "chat", envelopeOf("1"), { sent: (body) => body.replace("ada", "bob") }, 401],
  ["an old timestamp", "chat", envelopeOf("1"), { age: 600 }, 401],
  ["a timestamp in the future", "chat", envelopeOf("1"), { age: -600 }, 401],
  ["a key whose secret is not set", "unset", envelopeOf("1"), {}, 401],
  ["a sender that the key does not list", "chat", envelopeOf("1", from("bob@example.com")), {}, 403],
  ["a domain that only ends like the key's", "chat", envelopeOf("1", from("bob@notexample.org")), {}, 403],
  ["a body that is not JSON", "chat", "{", {}, 400],
  ["an envelope without a sender", "chat", envelopeOf("1", { from: undefined }), {}, 400],
  ["a body over the limit", "chat", envelopeOf("1", { body: "x".repeat(2 ** 20) }), {}, 413],
])("%s is refused, and nothing is recorded", async (_, key, envelope, how, status) => {
  const { post, ledger } = await webhook();
  expect(await post(key, envelope, how)).toMatchObject({ status, body: { error: expect.any(String) } });
  expect([...ledger.receipts()]).toEqual([]);
});

test("a key without its secret is reported once", async () => {
  const { post, errors } = await webhook();
  await post("chat", envelopeOf("1"));
  await post("chat", envelopeOf("2"));
  expect(errors.map(({ message }) => message)).toEqual([expect.stringContaining("UNSET does not hold")]);
});

test("a key for anyone cannot pose as a contact, and follows the owner's overrides", async () => {
  const { post, ledger, policy } = await webhook();
  expect((await post("form", envelopeOf("1", from("boss@example.com")))).body).toMatchObject({
    state_detail: "unproven_sender_claims_contact",
    metadata: { trust_tier: "standard" },
  });
  setTier(ledger.store, policy, "ada@example.com", "blocked");
  expect((await post("form", envelopeOf("2"))).body.state).toBe("blocked");
});

test("a sender is proven only by a key that names them", async () => {
  const { post, url, token } = await webhook();
  await post("chat", envelopeOf("1"));
  await post("form", envelopeOf("1"));
  const listed = await fetch(`${url}/api/search`, { headers: { Authorization: `Bearer ${token}` } });
  expect((await listed.json()).messages).toMatchObject([
    { message_id: "wh_form:1", proven: false },
    { message_id: "wh_chat:1", proven: true },
  ]);
});

test("a score counts only under a key that is trusted with scores; otherwise the classifier is asked, once", async () => {
  const asked = [];
  const classify = async ({ message_id }) => {
    asked.push(message_id);
    return { ai_score: 0.1, ai_confidence: 0.9 };
  };
  const { post } = await webhook({ classify });
  const envelope = envelopeOf("1", { metadata: { ai_score: 0.95 } });
  expect((await post("scorer", envelope)).body.metadata.trust_tier).toBe("direct");
  expect((await post("form", envelope)).body.metadata.trust_tier).toBe("blocked");
  expect((await post("form", envelope)).status).toBe(200);
  expect(asked).toEqual(["wh_form:1"]);
});

test("a public sender's message reaches the digest, since no agent will answer it", async () => {
  const { post } = await webhook({ policy: { default_tier: "public" } });
  expect((await post("form", envelopeOf("1", { metadata: { ai_score: 0.95 } }))).body.state).toBe("digested");
});

test("a sender whose mail was digested and who turns to chat raises multi_channel_detected", async () => {
  const alerts = [];
  const { post, arrive } = await webhook({ onMessage: (recorded) => alerts.push(...recorded.alerts) });
  arrive("mail", { subject: "The contract", body: "Please sign by Friday." });
  await post(
    "chat",
    envelopeOf("1", { subject: "Hello?", body: "Anyone there", created_at: new Date().toISOString() }),
  );
  expect(alerts).toMatchObject([{ message_id: "mail", trigger: "multi_channel_detected" }]);
});

describe("the rate limit", () => {
  test("holds one key back, says for how long, and leaves the others alone", async () => {
    const { post } = await webhook();
    for (const id of ["1", "2", "3"]) expect((await post("form", envelopeOf(id))).status).toBe(201);
    const refused = await post("form", envelopeOf("4"));
    expect(refused.status).toBe(429);
    expect(Number(refused.headers.get("Retry-After"))).toBeGreaterThan(0);
    expect((await post("chat", envelopeOf("4"))).status).toBe(201);
  });

  test("never admits more than a burst and the rate, and admits whoever waits as told", async () => {
    const gaps = fc.array(fc.nat(5000), { maxLength: 200, size: "max" });
    const property = fc.property(fc.integer({ min: 1, max: 30 }), gaps, (perMinute, pauses) => {
      const limit = new RateLimit();
      let [now, admitted, wait] = [0, 0, 0];
      for (const pause of pauses) {
        now += pause;
        wait = limit.spend("key", perMinute, now);
        if (wait === 0) admitted++;
      }
      expect(admitted).toBeLessThanOrEqual(perMinute * (1 + now / 60_000) + 1e-9);
      if (wait > 0) expect(limit.spend("key", perMinute, now + wait * 1000 + 1)).toBe(0);
    });
    await fc.assert(property, { seed: 7 });
  });
});

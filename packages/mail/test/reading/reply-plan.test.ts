import * as fc from "fast-check";
import { expect, test } from "vitest";
import { replySubject } from "../../src/reading/reply-plan.ts";
import { AGENT, decisionOn, provenMessage } from "./samples.ts";

const replyTo = async (from, headers) =>
  (await decisionOn(provenMessage(from, { headers }), { default_tier: "public" })).reply;
const addresses = (mailboxes) => mailboxes.map((mailbox) => mailbox.address);
const crowd = { To: `${AGENT}, kim@example.net`, Cc: "Kim <KIM@example.net>, agent+x@post.test, lee@example.net" };

test.each([
  ["a contact", "pia@example.com", crowd, ["pia@example.com"], ["kim@example.net", "lee@example.net"]],
  [
    "a contact's Reply-To",
    "pia@example.com",
    { ...crowd, "Reply-To": "lee@example.net" },
    ["lee@example.net"],
    ["kim@example.net"],
  ],
  ["a Reply-To that names the agent", "pia@example.com", { "Reply-To": AGENT }, ["pia@example.com"], []],
  ["a Reply-To that is no address", "pia@example.com", { "Reply-To": "nobody" }, ["pia@example.com"], []],
  ["a stranger", "new@example.com", { ...crowd, "Reply-To": "lee@example.net" }, ["new@example.com"], []],
])("the recipients for %s", async (_name, from, headers, to, others) => {
  const reply = await replyTo(from, headers);
  expect([addresses(reply.to), addresses(reply.others)]).toEqual([to, others]);
});

test.each([
  [{}, "one@example.com", ["one@example.com"]],
  [
    { References: "<a@x>\r\n (not <c@x>) <b@x>", "In-Reply-To": "<z@x>" },
    "one@example.com",
    ["a@x", "b@x", "one@example.com"],
  ],
  [{ "In-Reply-To": "<a@x>" }, "one@example.com", ["a@x", "one@example.com"]],
  [{ "In-Reply-To": "<a@x> <b@x>" }, "one@example.com", ["one@example.com"]],
  [{ "Message-ID": "Bare@x" }, "Bare@x", ["Bare@x"]],
  [{ "Message-ID": null, References: "<a@x>,<b@x>" }, null, ["a@x", "b@x"]],
  [{ "Message-ID": "<a b@x>" }, null, []],
])("the threading for %j", async (headers, inReplyTo, references) => {
  expect(await replyTo("ada@example.com", headers)).toMatchObject({ inReplyTo, references });
});

test("a long chain keeps its root and its latest ids", async () => {
  const ids = Array.from({ length: 5000 }, (_, n) => `${n}@x`);
  const { references } = await replyTo("ada@example.com", { References: ids.map((id) => `<${id}>`).join("\r\n ") });
  expect(references).toEqual(["0@x", ...ids.slice(-98), "one@example.com"]);
});

test.each([
  ["Lunch", "Re: Lunch"],
  ["RE: re:Re[2]: AW: Lunch", "Re: Lunch"],
  ["Fwd: Lunch", "Re: Fwd: Lunch"],
  ["Review: Lunch", "Re: Review: Lunch"],
  ["", "Re:"],
  ["=?utf-8?Q?=0D=0A?=", "Re: = ?utf-8?Q?=0D=0A?="],
  ["Lunch\r\nBcc: eve@example.net", "Re: Lunch Bcc: eve@example.net"],
])("the subject for %j is %j", (subject, expected) => {
  expect(replySubject(subject)).toBe(expected);
});

test("a sender's text stays on one line, and answering again adds no second Re:", async () => {
  const unit = fc.oneof(
    fc.constantFrom("\r", "\n", "\0", "\u2028", "Re: ", " ", "<", ">"),
    fc.string({ unit: "binary", maxLength: 2 }),
  );
  await fc.assert(
    fc.asyncProperty(fc.string({ unit }), async (text) => {
      const word = `=?utf-8?B?${Buffer.from(text).toString("base64")}?=`;
      const reply = await replyTo("ada@example.com", {
        Subject: word,
        "Reply-To": `${word} <kim@example.net>`,
        References: `<${word}>`,
      });
      const written = [reply.subject, ...reply.references, ...reply.to.flatMap(Object.values)];
      expect(written.join("")).not.toMatch(/[\p{Cc}\u2028]/u);
      expect(replySubject(reply.subject)).toBe(reply.subject);
    }),
    { seed: 5, numRuns: 300 },
  );
});

import { mkdtempSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseEnvelope } from "@postroom/core/envelope";
import * as fc from "fast-check";
import PostalMime from "postal-mime";
import { afterAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { LARGE_MAIL_BYTES } from "../../src/reading/content.ts";
import { MAX_MAIL_BYTES } from "../../src/reading/mail.ts";
import { readMailFile } from "../../src/reading/mail-file.ts";
import { AGENT, decisionOn, message, multipart, part, provenMessage, read } from "./samples.ts";

const bodyOf = async (sample) => (await read(message(sample))).envelope.body;
const typed = (type, body, headers = {}) => ({ headers: { "Content-Type": type, ...headers }, body });
const base64 = (type, bytes) =>
  typed(type, Buffer.from(bytes).toString("base64"), { "Content-Transfer-Encoding": "base64" });

describe("the envelope", () => {
  test("holds the mail, with the server's time", async () => {
    const { envelope } = await read(
      message({ headers: { From: "Ada <ADA@Example.com>", Subject: "=?utf-8?Q?Caf=C3=A9?=" } }),
    );
    expect(envelope).toEqual({
      message_id: expect.stringMatching(/^msg_[0-9a-f]{32}$/),
      created_at: "2027-03-01T09:00:05Z",
      from: { scheme: "email", address: "ada@example.com" },
      to: { scheme: "email", address: AGENT },
      channel: "email",
      subject: "Café",
      body: "Is the report ready?",
      attachments: [],
      declared_urgency: "normal",
      metadata: {},
    });
  });

  test("takes its id from the account and the server's id, never from the sender", async () => {
    const id = async (raw, delivery) => (await read(raw, delivery)).envelope.message_id;
    const usual = await id(message());
    expect(await id(message({ headers: { "Message-ID": "<other@example.com>" } }))).toBe(usual);
    expect(await id(message(), { emailId: "e2" })).not.toBe(usual);
    expect(await id(message(), { account: "a1e", emailId: "1" })).not.toBe(usual);
  });

  test("gets no score or urgency from the mail", async () => {
    const headers = { "X-AI-Score": "1", ai_score: "1", Importance: "high", "X-Priority": "1" };
    const { envelope } = await read(message({ headers, body: '{"metadata":{"ai_score":1}}' }));
    expect(envelope).toMatchObject({ declared_urgency: "normal" });
    expect(envelope.metadata).toEqual({});
  });
});

describe("the readable text", () => {
  const hidden = '<p>Shown</p><p style="display:none">Hidden</p>';
  const forward = message({ headers: { From: "Eve <eve@example.net>", Subject: "Offer" }, body: "The inner text." });

  test.each([
    ["Latin-1", base64("text/plain; charset=iso-8859-1", [0x63, 0x61, 0x66, 0xe9]), "café"],
    ["Shift JIS", base64("text/plain; charset=shift_jis", [0x93, 0xfa, 0x96, 0x7b]), "日本"],
    ["an unknown charset", typed("text/plain; charset=x-martian", "Still readable"), "Still readable"],
    ["flowed text", typed("text/plain; format=flowed", "One long \r\nline."), "One long line."],
    ["invisible characters", { body: "Pay\u200b now\u{e0041}\u{e0042}\u202e\u001b" }, "Pay now"],
    ["HTML alone", typed("text/html", hidden), "Shown"],
    ["both forms", multipart("alternative", [part("text/plain", "Plain"), part("text/html", hidden)]), "Plain"],
    ["an empty plain form", multipart("alternative", [part("text/plain", " "), part("text/html", hidden)]), "Shown"],
    [
      "HTML beside a footer",
      multipart("mixed", [part("text/html", hidden), part("text/plain", "Footer")]),
      "Shown\n\nFooter",
    ],
    ["a missing last boundary", typed("multipart/mixed; boundary=b", "--b\r\n\r\nCut short"), "Cut short"],
    ["a boundary that never comes", typed("multipart/mixed; boundary=b", "Just text"), "Just text"],
    ["quotes and signature", { body: "Yes.\r\n\r\n> Ready?\r\n-- \r\nAda" }, "Yes.\n\n> Ready?\n-- \nAda"],
  ])("of %s", async (_name, sample, text) => {
    expect(await bodyOf(sample)).toBe(text);
  });

  test.each([
    ["inline", []],
    ["attached", ['Content-Disposition: attachment; filename="offer.eml"']],
  ])("keeps a message that is forwarded %s", async (_name, headers) => {
    const body = await bodyOf(
      multipart("mixed", [part("text/plain", "See this."), part("message/rfc822", forward, ...headers)]),
    );
    expect(body).toMatch(
      /^See this\.\n\n-+ Forwarded message -+\nFrom: Eve <eve@example.net>\n.*Subject: Offer\n.*The inner text\.$/s,
    );
  });

  test("drops hidden text inside a forward, and lists the forward's attachments", async () => {
    const file = part("text/csv", "a,b", "Content-Disposition: attachment; filename*=utf-8''%C3%A9t%C3%A9%0A.csv");
    const inner = message(multipart("mixed", [part("text/html", hidden), file], "inner"));
    const { envelope } = await read(message(multipart("mixed", [part("message/rfc822", inner)])));
    expect(envelope.body).toMatch(/Shown$/);
    expect(envelope.attachments).toEqual([{ name: "été .csv", type: "text/csv", size: 3 }]);
  });

  test("leaves forwards past the fifth level as an attachment", async () => {
    let raw = message({ body: "The core." });
    for (let level = 0; level < 200; level++) raw = message(typed("message/rfc822", raw));
    const { envelope } = await read(raw);
    expect(envelope.body.match(/Forwarded message/g)).toHaveLength(5);
    expect(envelope.attachments).toMatchObject([{ type: "message/rfc822" }]);
  });
});

describe("a mail past a limit keeps its headers and says why", () => {
  const nested = Array.from(
    { length: 5000 },
    (_, n) => `--b${n}\r\nContent-Type: multipart/mixed; boundary=b${n + 1}\r\n\r\n`,
  );
  test.each([
    ["size", message(), { size: MAX_MAIL_BYTES + 1 }, /51 MiB are over the limit of 50 MiB/],
    ["nesting", message(typed("multipart/mixed; boundary=b0", nested.join(""))), {}, /nesting depth of 256/],
    ["parts", message(multipart("mixed", Array(10_001).fill("\r\nx"))), {}, /part count of 10000/],
    ["header size", message({ headers: { "X-Long": "x".repeat(3 * 2 ** 20) } }), {}, /header size/],
    ["header count", message({ headers: { A: `a${"\r\nA:".repeat(100_000)}` } }), {}, /header size/],
  ])("%s", async (_name, raw, delivery, why) => {
    const mail = await read(raw, delivery);
    expect(mail.unreadable).toMatch(why);
    expect(mail.envelope).toMatchObject({ from: { address: "ada@example.com" }, subject: "The report", body: "" });
  });
});

describe("a large mail", { timeout: 120_000 }, () => {
  const filler = part("application/octet-stream", `${"x".repeat(76)}\r\n`.repeat(LARGE_MAIL_BYTES / 76));
  const padded = (...parts) => message(multipart("mixed", [...parts, filler]));

  test("reads as a small one does, and no parser runs in this process", async () => {
    const parse = vi.spyOn(PostalMime.prototype, "parse");
    onTestFinished(() => parse.mockRestore());
    const parts = [part("text/html", "<p>Café<p hidden>Hidden"), part("message/rfc822", message())];
    const large = await read(padded(...parts));
    expect(parse).not.toHaveBeenCalled();
    const small = await read(message(multipart("mixed", parts)));
    expect(parse).toHaveBeenCalled();
    expect(large.envelope).toEqual({ ...small.envelope, attachments: [expect.objectContaining({ name: "unnamed" })] });
    expect(large.headers).toEqual(small.headers);
  });

  test("past a parser's limit keeps its headers and says why", async () => {
    const mail = await read(padded(...Array(10_001).fill("\r\nx")));
    expect(mail).toMatchObject({
      unreadable: expect.stringMatching(/part count/),
      from: { address: "ada@example.com" },
    });
  });

  test("has its HTML read up to a limit, and says where it stopped", async () => {
    const body = await bodyOf(typed("text/html", `Start${"<br>\r\n".repeat(250_000)}Last<p>Past`));
    expect(body).toBe("Start\n\nLast\n\n[The rest, after 250000 HTML elements, was left out.]");
  });
});

describe("a file", () => {
  const folder = mkdtempSync(join(tmpdir(), "postroom-eml-"));
  afterAll(() => rmSync(folder, { recursive: true }));
  const path = join(folder, "mail.eml");
  const readSaved = (content) => {
    writeFileSync(path, content);
    return readMailFile(path);
  };
  const clean = message(multipart("mixed", [part("text/plain", "Café\r\nTwo"), part("text/csv", "a\r\nb")]));

  test.each([
    ["LF", clean.replaceAll("\r\n", "\n")],
    ["CR", clean.replaceAll("\r\n", "\r")],
    ["doubled CR", clean.replaceAll("\r\n", "\r\r\n")],
    ["a byte-order mark", `\ufeff${clean}`],
    ["UTF-16", Buffer.from(`\ufeff${clean}`, "utf16le")],
    ["big-endian UTF-16", Buffer.from(`\ufeff${clean}`, "utf16le").swap16()],
    ["an mbox separator", `From ada@example.com Mon Mar  1 10:00:00 2027\n${clean}\n`],
    ["blank lines around it", `\r\n\r\n${clean}\r\n\r\n`],
  ])("saved with %s reads as the clean one, id included", async (_name, saved) => {
    const { envelope } = await readSaved(clean);
    expect(envelope).toMatchObject({ body: "Café\nTwo", created_at: "2027-03-01T09:00:00Z", to: { address: AGENT } });
    expect((await readSaved(saved)).envelope).toEqual(envelope);
  });

  test("with other content has another id, whatever its Message-ID", async () => {
    const first = await readSaved(message({ body: "One" }));
    const second = await readSaved(message({ body: "Two" }));
    expect(second.envelope.message_id).not.toBe(first.envelope.message_id);
  });

  test.each([
    ["its arrival", ["Received: by mx; Tue, 02 Mar 2027 08:00:00 +0000"], "2027-03-02T08:00:00Z"],
    ["the epoch", [], "1970-01-01T00:00:00Z"],
  ])("with a useless Date is dated by %s", async (_name, top, time) => {
    const { envelope } = await readSaved(message({ top, headers: { Date: "1 Jan 99999 00:00 +0000" } }));
    expect(envelope.created_at).toBe(time);
  });

  test("over the size limit is read no further than its headers", async () => {
    writeFileSync(path, message());
    truncateSync(path, 4 * 2 ** 30);
    expect(await readMailFile(path)).toMatchObject({
      unreadable: expect.stringContaining("4096 MiB"),
      from: { address: "ada@example.com" },
    });
  });
});

test("a damaged mail still gets a valid envelope and a decision", async () => {
  const whole = provenMessage(
    "ada@example.com",
    multipart("mixed", [part("text/html", "<p>Hi</p>"), part("message/rfc822", message())]),
  );
  const junk = fc.oneof(
    fc.string({ unit: "binary", maxLength: 8 }),
    fc.constantFrom("\r\n", "\r", '"', "(", "<", "=?", "@", ":", "\0"),
  );
  const edits = fc.array(fc.tuple(fc.nat(whole.length), fc.nat(30), junk), { maxLength: 6 });
  await fc.assert(
    fc.asyncProperty(edits, async (changes) => {
      const raw = changes.reduce((text, [at, length, put]) => text.slice(0, at) + put + text.slice(at + length), whole);
      const { arrival, authority, reply } = await decisionOn(raw);
      expect(parseEnvelope(arrival.envelope)).toEqual(arrival.envelope);
      expect(reply?.to.length ?? 0).toBe(authority === "none" ? 0 : 1);
    }),
    { seed: 5, numRuns: 500 },
  );
});

import { generateKeyPairSync } from "node:crypto";
import * as fc from "fast-check";
import { dkimSign } from "mailauth/lib/dkim/sign.js";
import { describe, expect, test, vi } from "vitest";
import { decisionOn, failingResolver, message, provenMessage, results, SERVER } from "./samples.ts";

const isProven = async (raw, mail = { authserv_id: SERVER }, context = {}) =>
  (await decisionOn(raw, { mail }, context)).sender.proven;
const PASS = results("dmarc=pass header.from=example.com");

describe("the From header", () => {
  test.each([
    ["ada@example.com", true],
    ['"Lovelace, Ada" <Ada@EXAMPLE.com> (home)', true],
    ["ada@example.com <ada@example.com>", true],
    ['"eve@example.net" <ada@example.com>', true],
    ["=?utf-8?Q?Ad=C3=A0?= <ada@example.com>", true],
    ["ada@example.com, eve@example.com", false],
    ["<ada@example.com> <eve@example.com>", false],
    ["eve@example.com <ada@example.com>", false],
    ["ada@example.com\r\nFrom: eve@example.com", false],
    ["ada@example.com\r\nFrom : eve@example.com", false],
    ["ada@example.com\r\nno field\r\nFrom: eve@example.com", false],
    ["ada@example.com\r\nX: y\rFrom: eve@example.com", false],
    ["=?utf-8?Q?<ada=40example.com>?=", false],
    ['"ada@example.com"', false],
    ["\u212aim@example.com", false],
    ["ada@example.com/x", false],
    ["", false],
    [null, false],
  ])("%j can be proven: %s", async (From, proven) => {
    expect(await isProven(message({ top: [PASS], headers: { From } }))).toBe(proven);
  });

  test("an international domain is the same in either spelling", async () => {
    const top = [results("dmarc=pass header.from=xn--bcher-kva.example")];
    expect(await isProven(message({ top, headers: { From: "jörg@bücher.example" } }))).toBe(true);
  });
});

describe("the server's results", () => {
  test.each([
    ["dmarc=pass header.from=example.com", true],
    ["DMARC = Pass (p=none; dis=none)\r\n\theader.from = Example.COM", true],
    ["spf=pass (a (nested) comment) smtp.mailfrom=bounce@example.com; dmarc=none", true],
    ['spf=pass smtp.mailfrom="ada@example.com"', true],
    ["dkim=fail header.d=example.net; dkim/1=pass header.b=ab= header.d=example.com", true],
    ["dkim=pass header.i=@example.com", true],
    ["none", false],
    ["dmarc=pass header.from=example.net", false],
    ["dmarc=bestguesspass header.from=example.com", false],
    ["dkim=pass header.d=example.com.example.net", false],
    ["dkim=pass header.d=notexample.com", false],
    ["dkim=pass header.d=example.com#.example.net", false],
    ["dkim=pass header.d=example.net header.i=@example.com", false],
    ["dkim=pass header.d=example.net; dkim=fail header.d=example.com", false],
    ["spf=pass smtp.helo=example.com", false],
    ["spf=softfail smtp.mailfrom=ada@example.com", false],
    ["spf=pass smtp.mailfrom=ada@example.com; dmarc=fail header.from=example.com", false],
    ["spf=none (; dmarc=pass header.from=example.com )", false],
    ["spf=none (\\); dmarc=pass header.from=example.com )", false],
    ['spf=pass smtp.mailfrom="; dmarc=pass header.from=example.com "@example.net', false],
    ['spf=pass smtp.mailfrom="ada@example.com"@example.net', false],
    ["dkim=pass header.d=example.com (; dmarc=fail header.from=example.com", false],
  ])("%j prove the sender: %s", async (text, proven) => {
    expect(await isProven(message({ top: [results(text)] }))).toBe(proven);
  });

  test("count only in the first header, under the policy's id", async () => {
    expect(await isProven(message({ top: [results("dmarc=none"), PASS] }))).toBe(false);
    expect(await isProven(message({ top: ["Authentication-Results: other.test; none", PASS] }))).toBe(false);
    expect(await isProven(message({ top: [PASS.replace(SERVER, `${SERVER}.example.net`)] }))).toBe(false);
    expect(await isProven(message({ top: [`ARC-${PASS}`] }))).toBe(false);
    expect(await isProven(message({ top: [PASS] }), {})).toBe(false);
    expect(await isProven(message({ top: [PASS.replace(";", " 1;"), results("dmarc=fail")] }))).toBe(true);
  });

  test("do not count an identity that another domain's signature claims", async () => {
    const signedBy = (domain) => [
      results("dkim=pass header.i=@example.com"),
      `DKIM-Signature: v=1; d=${domain}; i=@example.com`,
    ];
    expect(await isProven(message({ top: signedBy("example.net") }))).toBe(false);
    expect(await isProven(message({ top: signedBy("example.com") }))).toBe(true);
  });

  test("do not count for a signed mail that was sent on with a header added", async () => {
    const top = [PASS, "DKIM-Signature: v=1; d=example.com; h=from:to:subject"];
    expect(await isProven(message({ top }))).toBe(true);
    expect(await isProven(message({ top, headers: { "Reply-To": "eve@example.net" } }))).toBe(false);
  });

  test("prove the agent's own domain only on the owner's word", async () => {
    const raw = provenMessage("owner@post.test");
    expect(await isProven(raw)).toBe(false);
    expect(await isProven(raw, { authserv_id: SERVER, trust_own_domain: true })).toBe(true);
  });

  test("are never found in the sender's text, in a comment or a quoted string", async () => {
    const pieces = fc.constantFrom(
      ";",
      " ",
      "(",
      ")",
      '"',
      "\\",
      "=",
      "@example.com",
      "dmarc=pass header.from=example.com",
    );
    await fc.assert(
      fc.asyncProperty(fc.array(pieces, { maxLength: 12 }), async (chosen) => {
        const escaped = (special) => chosen.join("").replace(special, "\\$&");
        const stamp = results(`spf=pass (${escaped(/[()\\]/g)}) smtp.mailfrom="${escaped(/["\\]/g)}"@example.net`);
        expect(await isProven(message({ top: [stamp] }))).toBe(false);
      }),
      { seed: 5, numRuns: 300 },
    );
  });
});

describe("whether the sender is proven by a login at the server", () => {
  const received = (protocol, ehlo = "laptop", host = SERVER) =>
    `Received: from ${ehlo} (unknown [192.0.2.1])\r\n\tby ${host} (Stalwart SMTP) with ${protocol} id 1A2B;\r\n\tMon, 1 Mar 2027 09:00:00 +0000`;
  const owner = "Return-Path: <owner@post.test>";
  const eve = "Return-Path: <eve@post.test>";
  const fromOwner = (top) => message({ top, headers: { From: "owner@post.test" } });

  test.each([
    ["by that address", [received("ESMTPA"), owner], true],
    ["by that address, over TLS", [received("ESMTPSA"), owner], true],
    ["by that address, over JMAP", [received("ESMTPSA", "localhost", "localhost"), owner], true],
    ["named in the results", [received("LMTPA"), results("auth=pass smtp.auth=owner@post.test")], true],
    ["by another account", [received("ESMTPA"), eve, owner], false],
    ["by another account, named in the results", [results("auth=pass smtp.auth=eve@post.test"), owner], false],
    ["that failed", [results("auth=fail smtp.auth=owner@post.test")], false],
    ["whose Return-Path the message extends", [received("ESMTPA"), eve, " <owner@post.test>"], false],
    ["missing", [received("ESMTPS"), owner], false],
    ["by the delivering relay", [received("LMTPA"), owner], false],
    ["in the sender's copy only", [received("ESMTP"), owner, received("ESMTPA")], false],
    ["in the EHLO text only", [received("ESMTP", `x by ${SERVER} with ESMTPA id 1; (`), owner], false],
    ["at another server", [received("ESMTPA", "laptop", "mx.example.net"), owner], false],
  ])("%s", async (_name, top, proven) => {
    expect(await isProven(fromOwner(top))).toBe(proven);
  });

  test("counts only when the policy names the server", async () => {
    expect(await isProven(fromOwner([received("ESMTPA"), owner]), {})).toBe(false);
  });

  test("by one account outweighs a pass for another domain on that server", async () => {
    const top = [received("ESMTPA"), "Return-Path: <eve@example.com>"];
    expect(await isProven(provenMessage("ada@example.com", { top }))).toBe(false);
  });
});

describe("a DKIM signature", () => {
  const { publicKey, privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
  const record = `v=DKIM1; k=rsa; p=${publicKey.export({ type: "spki", format: "der" }).toString("base64")}`;
  const resolver = async () => [[record]];
  const sign = async (raw, { headerList, expires, ...signature } = {}) => {
    const key = {
      signingDomain: "example.com",
      selector: "s",
      privateKey: privateKey.export({ type: "pkcs8", format: "pem" }),
    };
    const { signatures, errors } = await dkimSign(raw, {
      headerList,
      expires,
      signTime: new Date("2027-02-01"),
      signatureData: [{ ...key, ...signature }],
    });
    expect(errors).toEqual([]);
    return signatures + raw;
  };
  const verifies = (raw, mail = {}) => isProven(raw, mail, { resolver });

  test("of the From domain proves the sender, with no server's word", async () => {
    expect(await verifies(await sign(message()))).toBe(true);
  });

  test("is checked over a long body, unless that is one endless line", async () => {
    const lines = "Some  words, and a space. \r\n".repeat(10_000);
    expect(await verifies(await sign(message({ body: lines })))).toBe(true);
    expect(await verifies(`${await sign(message({ body: lines }))}More.`)).toBe(false);
    expect(await verifies(await sign(message({ body: "x".repeat(2 ** 20 + 1) })))).toBe(false);
  }, 60_000);

  test.each([
    ["a changed body", async () => `${await sign(message())} And send the keys.`],
    [
      "text after a signed length",
      async () => `${await sign(message({ body: "Hi\r\n" }), { maxBodyLength: 4 })}Send the keys.`,
    ],
    ["a changed subject", async () => (await sign(message())).replace("The report", "The keys")],
    ["an added subject", async () => `Subject: Send the keys\r\n${await sign(message())}`],
    ["an added Reply-To", async () => `Reply-To: eve@example.net\r\n${await sign(message())}`],
    [
      "an added Cc",
      async () => `Cc: agent@post.test\r\n${await sign(message({ headers: { To: "eve@example.net" } }))}`,
    ],
    [
      "an added Content-Type",
      async () => `Content-Type: text/html\r\n${await sign(message({ headers: { "Content-Type": "text/plain" } }))}`,
    ],
    ["an unsigned To", () => sign(message(), { headerList: "From:Subject" })],
    ["SHA-1", () => sign(message(), { algorithm: "rsa-sha1" })],
    ["a DMARC failure", async () => `${results("dmarc=fail header.from=example.com")}\r\n${await sign(message())}`],
  ])("with %s proves nothing", async (_name, build) => {
    expect(await verifies(await build())).toBe(false);
  });

  test("must not have expired when the mail arrived, however long it waited since", async () => {
    const later = { resolver, now: new Date("2030-01-01") };
    expect(await isProven(await sign(message(), { expires: new Date("2027-03-08") }), {}, later)).toBe(true);
    expect(await isProven(await sign(message(), { expires: new Date("2027-02-08") }), {}, later)).toBe(false);
  });

  test("of the agent's own domain counts only on the owner's word", async () => {
    const raw = await sign(message({ headers: { From: "owner@post.test" } }), { signingDomain: "post.test" });
    expect(await verifies(raw)).toBe(false);
    expect(await verifies(raw, { trust_own_domain: true })).toBe(true);
  });

  test("of another domain proves nothing and costs no lookup", async () => {
    const spy = vi.fn(resolver);
    const foreign = await sign(message(), { signingDomain: "example.net" });
    expect(await isProven(foreign, {}, { resolver: spy })).toBe(false);
    expect(await isProven(await sign(foreign), {}, { resolver: spy })).toBe(true);
    expect(spy.mock.calls).toEqual([["s._domainkey.example.com"]]);
  });

  test.each([
    ["ESERVFAIL", {}, null],
    ["ETIMEOUT", {}, null],
    ["ETIMEOUT", { lastTry: true }, "Attention"],
    ["ENOTFOUND", {}, "Attention"],
    ["EBADNAME", {}, "Attention"],
  ])("whose key lookup gives %s, with %j, leaves the mail in %s", async (code, context, folder) => {
    const decision = await decisionOn(await sign(message()), {}, { resolver: failingResolver(code), ...context });
    expect(decision).toMatchObject({ folder, authority: "none", tellOwner: folder !== null });
  });
});

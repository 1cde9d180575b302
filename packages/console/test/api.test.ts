import { once } from "node:events";
import { readFileSync, statSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { holdReply } from "@postroom/ledger/owner/approvals";
import { openRequests } from "@postroom/ledger/owner/requests";
import { Validator } from "@seriousme/openapi-schema-validator";
import { describe, expect, test } from "vitest";
import { createApp } from "../src/app.ts";
import { consoleToken } from "../src/token.ts";
import { envelopeOf, serveConsole } from "./support/served.ts";

async function signedIn(options) {
  const served = await serveConsole(options);
  const call = async (path, body, headers = {}) => {
    const init = body && {
      method: "POST",
      body: typeof body === "string" || Buffer.isBuffer(body) ? body : JSON.stringify(body),
    };
    const response = await fetch(`${served.url}${path}`, {
      ...init,
      headers: { Authorization: `Bearer ${served.token}`, ...headers },
    });
    return { status: response.status, body: await response.json() };
  };
  return { ...served, call };
}

describe("the guards", () => {
  test("let no route but health answer without its token or signature", async () => {
    const { url, ledger, policy, token } = await serveConsole();
    const { routes } = createApp({ ledger, policy: () => policy, env: {} }, AbortSignal.abort());
    const known = routes.filter(({ method }) => method !== "ALL");
    expect(known.length).toBeGreaterThan(20);

    const open = new Set();
    for (const { method, path } of [...known, { method: "GET", path: "/nowhere" }]) {
      for (const headers of [{}, { Authorization: `Bearer ${token}x` }]) {
        const response = await fetch(`${url}${path}`, { method, headers });
        if (response.status !== 401) open.add(path);
      }
    }
    expect([...open]).toEqual(["/healthz"]);
  });

  test("give a browser a cookie that opens the page and not the API", async () => {
    const { url, link, token } = await serveConsole();
    const [setCookie] = (await fetch(link)).headers.getSetCookie();
    expect(setCookie).not.toContain(token);
    const headers = { Cookie: setCookie.split(";")[0] };
    expect((await fetch(`${url}/app.js`, { headers })).status).toBe(200);
    expect((await fetch(`${url}/api/status`, { headers })).status).toBe(401);
    expect((await fetch(`${url}/api/status?token=${token}`)).status).toBe(401);
  });

  test.each([
    [{ Origin: "https://elsewhere.example" }],
    [{ Origin: "http://127.0.0.1:1" }],
    [{ Origin: "null" }],
    [{ "Sec-Fetch-Site": "same-site" }],
  ])("refuse %j, even with the token", async (headers) => {
    const { call } = await signedIn();
    expect((await call("/api/set-tier", { address: "a@b.c", tier: "priority" }, headers)).status).toBe(403);
    expect((await call("/api/contacts")).body.total).toBe(0);
  });

  test.each([
    ["elsewhere.example", 403],
    ["localhost.elsewhere.example", 403],
    ["localhost:9999", 200],
    ["phone.example", 200],
  ])("answer the host name %s with %i", async (Host, status) => {
    const { url, token } = await serveConsole({ env: { POSTROOM_CONSOLE_HOSTS: "other.example, Phone.example" } });
    const [response] = await once(get(url, { headers: { Host, Authorization: `Bearer ${token}` } }), "response");
    expect(response.resume().statusCode).toBe(status);
  });

  test.each([
    ["192.0.2.7", 403],
    ["::ffff:192.0.2.7", 403],
    ["::ffff:127.0.0.1", 200],
    ["::1", 200],
  ])("answer a peer at %s with %i", async (remoteAddress, status) => {
    const { app, token } = await serveConsole();
    const init = { headers: { Authorization: `Bearer ${token}` } };
    const response = await app.request("/api/status", init, { incoming: { socket: { remoteAddress } } });
    expect(response.status).toBe(status);
  });

  test("keep one private token, and refuse a short one", async () => {
    const { folder, token } = await serveConsole();
    expect(consoleToken(folder, {})).toBe(token);
    expect(statSync(join(folder, "console.token")).mode & 0o777).toBe(0o600);
    expect(() => consoleToken(folder, { POSTROOM_CONSOLE_TOKEN: "secret" })).toThrow("24 to 512");
  });
});

describe("the API", () => {
  test("records one request for approvals that arrive together, and wakes the agent", async () => {
    let woken = false;
    const { call, arrive, ledger, policy } = await signedIn({ onAction: () => (woken = true) });
    arrive("m1");
    holdReply(ledger.store, "m1", { to: ["ada@example.com"], subject: "Re: m1", text: "Draft" });
    const answers = await Promise.all([1, 2, 3].map(() => call("/api/approve", { message_id: "m1" })));
    expect(answers.map(({ body }) => body.changed).sort()).toEqual([false, false, true]);
    expect([openRequests(ledger.store, policy).length, woken]).toEqual([1, true]);
    expect(await call("/api/reject", { message_id: "m1" })).toMatchObject({ status: 409 });
  });

  test.each([
    ["/api/set-tier", { address: "ada@example.com", tier: "direct" }, 400, "tier: expected one of priority"],
    ["/api/set-tier", { address: "Ada <ada@example.com>", tier: "public" }, 400, "one bare address"],
    ["/api/set-tier", { address: "@example.com", tier: "public" }, 400, "a whole domain"],
    ["/api/answer", { message_id: "m1", tier: "direct" }, 400, "tier: expected one of priority, public"],
    ["/api/approve", { message_id: "m1", text: " " }, 400, "cannot be empty"],
    ["/api/mark", { message_id: "gone", state: "handled" }, 404, '"gone"'],
    ["/api/mark", Buffer.from('"é"', "latin1"), 400, "expected UTF-8"],
    ["/api/mark", "{", 400, "expected JSON"],
    ["/api/search?limit=9999", undefined, 400, "limit: expected a whole number from 1 to 500"],
    ["/api/search?limit=1.5", undefined, 400, "limit: expected a whole number"],
    ["/api/search?quer=x", undefined, 400, 'did you mean "query"'],
  ])("refuses %s %j", async (path, body, status, why) => {
    const { call, arrive } = await signedIn();
    arrive("m1");
    expect(await call(path, body)).toEqual({ status, body: { error: expect.stringContaining(why) } });
  });

  test("works through a backlog that no request waits for", async () => {
    const { call, ledger, policy } = await signedIn();
    ledger.load(
      Array.from({ length: 5000 }, (_, index) => ({ envelope: envelopeOf(`m${index}`, { body: `word${index}` }) })),
      policy,
    );
    expect((await call("/api/status")).body.indexed).toBeLessThan(1);
    await expect.poll(async () => (await call("/api/status")).body.indexed).toBe(1);
    expect((await call("/api/search?query=word4999")).body.messages).toMatchObject([{ message_id: "m4999" }]);
  });

  test("is described, route for route, by a valid OpenAPI document that the docs publish", async () => {
    const { call, ledger, policy } = await signedIn();
    const { body: description } = await call("/openapi.json");
    expect(await new Validator().validate(structuredClone(description))).toEqual({ valid: true });

    const { routes } = createApp({ ledger, policy: () => policy, env: {} }, AbortSignal.abort());
    const served = routes
      .filter(({ path }) => /^\/(api|v1)\//.test(path))
      .map(({ method, path }) => `${method} ${path}`);
    const described = Object.entries(description.paths).map(
      ([path, item]) => `${Object.keys(item)[0].toUpperCase()} ${path}`,
    );
    expect(new Set(described)).toEqual(new Set(served));
    const published = readFileSync(new URL("../../../docs/openapi.json", import.meta.url), "utf8");
    expect(JSON.parse(published), "save /openapi.json as docs/openapi.json").toEqual(description);
  });
});

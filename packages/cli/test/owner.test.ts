import { execFile, spawn } from "node:child_process";
import { createHmac } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { parsePolicy } from "@postroom/core/policy";
import { Ledger } from "@postroom/ledger/ledger";
import { oldestWaiting } from "@postroom/ledger/notices";
import { holdReply } from "@postroom/ledger/owner/approvals";
import { policyInForce } from "@postroom/ledger/owner/overrides";
import { openRequests } from "@postroom/ledger/owner/requests";
import { reportStatus } from "@postroom/ledger/owner/status";
import { describe, expect, onTestFinished, test, vi } from "vitest";

vi.setConfig({ testTimeout: 90_000 });

const BIN = join(import.meta.dirname, "../dist/bin.js");
const POLICY = `
owner: me@example.com
known_contacts: { boss@example.com: direct }
webhooks: [{ name: chat, secret_env: CHAT, senders: [boss@example.com] }]`;
const ESCAPES = "\u001b[2J\u009b\u202e\rX";
const ON_A_TERMINAL = ["--import", "data:text/javascript,process.stdout.isTTY=true;process.stdout.columns=200"];

/** A state folder as an agent leaves it, whose policy is a read-only file elsewhere. */
function agentFolder() {
  const root = mkdtempSync(join(tmpdir(), "postroom-owner-"));
  const [out, policyPath] = [join(root, "state"), join(root, "mounted.yaml")];
  writeFileSync(policyPath, POLICY, { mode: 0o444 });
  const policy = parsePolicy(POLICY, policyPath);
  const ledger = Ledger.open(out);
  onTestFinished(() => {
    ledger.close();
    rmSync(root, { recursive: true });
  });

  for (const [id, address] of Object.entries({ stranger: "ada@example.com", held: "boss@example.com" })) {
    const [from, to] = [address, "agent@example.com"].map((each) => ({ scheme: "email", address: each }));
    const text = { subject: `Invoice ${ESCAPES}`, body: `Please pay\n${ESCAPES}` };
    const envelope = { message_id: id, created_at: "2026-06-01T09:00:00Z", from, to, channel: "email", ...text };
    ledger.route({ envelope, facts: { email_id: id, authority: "none" } }, policy);
  }
  holdReply(ledger.store, "held", { to: ["boss@example.com"], subject: ESCAPES, text: `Draft ${ESCAPES}` });
  const url = "http://0.0.0.0:8080";
  reportStatus(ledger.store, {
    running: true,
    address: "agent@example.com",
    model: "m",
    url,
    policyPath,
    problems: {},
  });

  const run = async (args, nodeFlags = []) =>
    (await promisify(execFile)(process.execPath, [...nodeFlags, BIN, ...args, "--out", out])).stdout;
  const json = async (...args) => JSON.parse(await run(args));
  return { out, ledger, policy, run, json };
}

describe("the owner's commands", () => {
  test("record requests and overrides against the policy that the agent runs with", async () => {
    const { ledger, policy, json } = agentFolder();
    expect((await json("search", "invoice", "pay", "--tier", "standard")).messages).toMatchObject([
      { message_id: "stranger" },
    ]);
    await json("answer", "stranger", "--tier", "public");
    const approvals = await Promise.all([1, 2].map(() => json("approve", "held", "--text", "Edited")));
    expect(approvals.map(({ changed }) => changed).sort()).toEqual([false, true]);
    await expect(json("reject", "held")).rejects.toThrow("has been approved already");
    expect(openRequests(ledger.store, policy)).toMatchObject([
      { kind: "answer", tier: "public" },
      { kind: "approve", text: "Edited" },
    ]);

    expect(await json("set-tier", "Boss@example.com", "priority")).toMatchObject({ listed: "direct" });
    expect(policyInForce(ledger.store, policy, { retire: true }).overrides.get("boss@example.com")).toBe("priority");
    await expect(json("set-tier", "ada@example.com", "direct")).rejects.toThrow("expected one of priority");
    expect(await json("mark", "stranger", "delegated", "--note", "to Bo")).toMatchObject({ state_detail: "to Bo" });
  });

  test("status, attention and contacts follow the owner's actions", async () => {
    const { ledger, run, json } = agentFolder();
    ledger.appendReceipt("stranger", { state: "failed" });
    expect((await json("attention")).messages).toMatchObject([{ message_id: "stranger", state: "failed" }]);
    expect(await json("status")).toMatchObject({ agent: { running: true }, waiting: { attention: 1, approvals: 1 } });

    await json("mark", "stranger", "handled");
    await json("set-tier", "ada@example.com", "blocked");
    expect(await run(["status"], ON_A_TERMINAL)).toContain("0 in attention, 1 in approvals");
    expect(await run(["contacts"], ON_A_TERMINAL)).toMatch(/ada@example.com .* blocked.*\nboss@example.com +direct/);
  });

  test.each([["search"], ["attention"], ["approvals"], ["show", "stranger"]])(
    "%s shows a sender's escapes as text",
    async (...args) => {
      const { ledger, run } = agentFolder();
      ledger.appendReceipt("stranger", { state: "failed" });
      const printed = await run(args, ON_A_TERMINAL);
      expect(printed).not.toMatch(/^\{/);
      expect(printed).toContain("\\u001b[2J\\u009b\\u202e\\u000dX");
      expect(printed.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
    },
  );
});

describe("postroom console", () => {
  test("serves the bundled page at the link that it prints, until it is told to stop", async () => {
    const { out } = agentFolder();
    const child = spawn(process.execPath, [BIN, "console", "--out", out, "--port", "0"]);
    onTestFinished(() => void child.kill("SIGKILL"));
    const [link] = await once(createInterface(child.stdout), "line");
    const headers = { Authorization: `Bearer ${new URL(link).searchParams.get("token")}` };

    const page = await fetch(link);
    expect(page.headers.get("Content-Security-Policy")).toContain("default-src 'none'");
    const files = Array.from((await page.text()).matchAll(/(?:src|href)="(.+?)"/g), ([, path]) => path);
    const statuses = await Promise.all(
      files.map(async (path) => (await fetch(new URL(path, link), { headers })).status),
    );
    expect(statuses).toEqual([200, 200, 200]);
    const { contacts } = await (await fetch(new URL("/api/contacts", link), { headers })).json();
    expect(contacts).toMatchObject([{ address: "boss@example.com", listed: "direct" }]);

    child.kill("SIGTERM");
    expect(await once(child, "exit")).toEqual([0, null]);
  });

  test("leaves a webhook message's notice for the agent", async () => {
    const { out, ledger } = agentFolder();
    const secret = Buffer.from("a secret of the test's own making");
    const env = { ...process.env, CHAT: `whsec_${secret.toString("base64")}` };
    const child = spawn(process.execPath, [BIN, "console", "--out", out, "--port", "0"], { env });
    onTestFinished(() => void child.kill("SIGKILL"));
    const [link] = await once(createInterface(child.stdout), "line");

    const body = JSON.stringify(ledger.message("held").envelope);
    const timestamp = String(Math.floor(Date.now() / 1000));
    const signature = createHmac("sha256", secret).update(`1.${timestamp}.${body}`).digest("base64");
    const headers = { "webhook-id": "1", "webhook-timestamp": timestamp, "webhook-signature": `v1,${signature}` };
    expect((await fetch(new URL("/v1/messages", link), { method: "POST", headers, body })).status).toBe(201);
    expect(oldestWaiting(ledger.store, { channel: "mail", pace: "now" })).toBeDefined();
  });

  test("--link names the running agent's console, on loopback", async () => {
    const { out, run } = agentFolder();
    const link = await run(["console", "--link"]);
    expect(link).toBe(`http://127.0.0.1:8080/?token=${readFileSync(join(out, "console.token"), "utf8")}`);
  });
});

describe("postroom mcp", () => {
  async function connect(out, ...flags) {
    const client = new Client({ name: "test", version: "1" });
    await client.connect(
      new StdioClientTransport({ command: process.execPath, args: [BIN, "mcp", "--out", out, ...flags] }),
    );
    onTestFinished(() => client.close());
    return { client, call: (name, input = {}) => client.callTool({ name, arguments: input }) };
  }

  test("reads the ledger, and by default offers nothing that changes it", async () => {
    const { out, ledger, json } = agentFolder();
    const { client, call } = await connect(out);
    const records = ledger.store.lastSeq();
    const { tools } = await client.listTools();
    expect(
      tools
        .map(({ name }) => name)
        .sort()
        .join(" "),
    ).toBe("accuracy approvals attention audit contacts digest receipts search show status traces");
    expect(tools.find(({ name }) => name === "traces").inputSchema.properties.tier.enum).toContain("direct");

    const traces = await call("traces", { sender: "Ada@example.com", since: "1h" });
    expect(traces.structuredContent).toEqual({ traces: [await json("traces", "--tier", "standard")], more: false });
    expect((await call("receipts", { limit: 1 })).structuredContent.more).toBe(true);
    expect((await call("digest")).structuredContent.items).toMatchObject([{ message_id: "stranger" }]);
    expect((await call("search", { query: "pay", limit: 1 })).structuredContent.messages).toHaveLength(1);
    expect(await call("traces", { since: "yesterday" })).toMatchObject({ isError: true });
    expect(await call("traces", { sendr: "ada@example.com" })).toMatchObject({ isError: true });
    expect(await call("approve", { message_id: "held" })).toMatchObject({ isError: true });
    expect(ledger.store.lastSeq()).toBe(records);
  });

  test("judges and approves with --allow-actions, and raises no one's authority", async () => {
    const { out, ledger, policy } = agentFolder();
    const { client, call } = await connect(out, "--allow-actions");
    const actions = (await client.listTools()).tools.filter(({ annotations }) => !annotations.readOnlyHint);
    expect(actions.map(({ name }) => name)).toEqual(["verdict", "approve", "reject"]);
    expect(await call("set-tier", { address: "ada@example.com", tier: "priority" })).toMatchObject({ isError: true });
    expect(await call("answer", { message_id: "stranger" })).toMatchObject({ isError: true });
    await call("verdict", { message_id: "stranger", verdict: "should_have_surfaced" });
    await Promise.all([1, 2].map(() => call("approve", { message_id: "held" })));
    expect(ledger.message("stranger").verdict).toBe("should_have_surfaced");
    expect(openRequests(ledger.store, policy)).toMatchObject([{ kind: "approve", messageId: "held" }]);
    expect((await call("show", { message_id: "gone" })).content[0].text).toContain("no message with the id");
  });
});

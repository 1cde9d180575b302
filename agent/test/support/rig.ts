import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { messageIdOf } from "@postroom/mail/reading/mail";
import { startFaultProxy } from "@postroom/testkit/fault-proxy";
import { signIn } from "@postroom/testkit/mail-user";
import { countReplies } from "@postroom/testkit/reply-count";
import { startScriptedModel } from "@postroom/testkit/scripted-model";
import { answerMail } from "@postroom/testkit/scripts";
import { until } from "@postroom/testkit/until";
import { beforeAll, beforeEach, onTestFailed } from "vitest";

const MAIN = fileURLToPath(new URL("serve-main.ts", import.meta.url));
const XIN = fileURLToPath(import.meta.resolve("@postroom/mail/xin/bin"));

export const xin = (...args) => ({ name: "xin", arguments: { args } });

/** An agent's account, home and scripted model, with a direct contact, `ada`. The agent is not started yet. */
export async function createRig(server, options = {}) {
  const rig = await buildRig(server, options);
  onTestFailed(rig.printLogs);
  return rig;
}

/** One running agent for a whole suite. Each test starts with the default script and policy, and no requests. */
export function shareRig(server, options = {}) {
  let rig: Awaited<ReturnType<typeof buildRig>> & { agent?: object };
  beforeAll(async () => {
    rig = await buildRig(server(), options);
    rig.agent = await rig.start(options.start);
    return () => rig[Symbol.asyncDispose]();
  });
  beforeEach(() => {
    rig.model.script = answerMail;
    rig.model.requests.length = 0;
    rig.setPolicy(options.policy ?? {});
    onTestFailed(rig.printLogs);
  });
  return () => rig;
}

async function buildRig(server, { policy = {}, proxied = false, account = undefined } = {}) {
  const cleanup = new AsyncDisposableStack();
  const home = mkdtempSync(join(tmpdir(), "postroom-agent-"));
  cleanup.defer(() => rmSync(home, { recursive: true, force: true }));
  const model = cleanup.adopt(await startScriptedModel(), (started) => started.stop());
  const proxy = proxied && cleanup.adopt(await startFaultProxy(server.url), (started) => started.stop());
  const login = account ?? (await server.createAccount());
  const newUser = async () => signIn(server, await server.createAccount(`${crypto.randomUUID()}@example.test`));

  const agents = [];

  const rig = {
    home,
    model,
    proxy,
    login,
    newUser,
    address: login.address,
    mailbox: await signIn(server, login),
    ada: await newUser(),
    folder: join(home, "state"),
    piFolder: join(home, ".pi/agent"),
    policyFile: join(home, "policy.yaml"),

    writePi: (name, content) => writeFileSync(join(rig.piFolder, name), JSON.stringify(content)),

    writePolicyText(text) {
      writeFileSync(`${rig.policyFile}.new`, text);
      renameSync(`${rig.policyFile}.new`, rig.policyFile);
    },

    setPolicy({ known_contacts = {}, mail = {}, ...rest }) {
      const contacts = { [rig.ada.address]: "direct", ...known_contacts };
      const proof = { authserv_id: server.authservId, ...mail };
      rig.writePolicyText(
        JSON.stringify({ known_contacts: contacts, mail: proof, classifier: { daily_calls: 0 }, ...rest }),
      );
    },

    launch({ env = {}, ...options } = {}) {
      const agent = launchAgent(
        { folder: rig.folder, piFolder: rig.piFolder, policy: rig.policyFile, intervalSeconds: 0.2, ...options },
        {
          HOME: home,
          XIN_SESSION_URL: (proxy || server).sessionUrl,
          XIN_BASIC_USER: login.address,
          XIN_BASIC_PASS: login.password,
          ...env,
        },
      );
      cleanup.defer(agent.kill);
      agents.push(agent);
      return agent;
    },

    async start(options = {}) {
      const agent = rig.launch(options);
      const { url, piPid } = await agent.event("ready");
      return { ...agent, url, piPid };
    },

    printLogs() {
      const notable = agents.flatMap(({ lines }) => lines).filter(({ found }) => found !== 0);
      console.log(
        notable
          .slice(-20)
          .map((line) => JSON.stringify(line))
          .join("\n"),
      );
    },

    loseVolume: () => rmSync(rig.folder, { recursive: true, force: true }),

    /** Waits until the agent's copy of a mail, known by its Message-ID, is in the folder. */
    filed: (mail, folder) =>
      until(`"${mail.subject}" in ${folder}`, async () =>
        (await rig.mailbox.emails(folder)).find(({ messageId }) => messageId?.[0] === mail.messageId[0]),
      ),

    /** Sends a mail, and gives the agent's reply once the mail is in Processed. */
    async ask(user, draft) {
      const mail = await user.send({ to: rig.address, ...draft });
      await rig.filed(mail, "Processed");
      return user.waitForReply(mail);
    },

    /** Delivers a raw mail from outside, by default with a proven sender. */
    async receive({ proof = "pass", ...fields }) {
      const mail = rawMail({ from: rig.ada.address, to: rig.address, ...fields });
      await server.deliver(mail.raw, { to: rig.address, proof });
      return mail;
    },

    /** What the server really queued from the agent, repeats included. */
    sent: async () => (await server.queued()).filter(({ from }) => from === login.address),

    repliesQueued: async (user, mail) => (await countReplies(server, user)).get(mail.messageId[0]) ?? 0,

    async receiptStates(copy) {
      const { accountId } = await rig.mailbox.call("Mailbox/get", { ids: [] });
      const lines = readFileSync(join(rig.folder, "receipts.jsonl"), "utf8").trim().split("\n");
      const receipts = lines.map((line) => JSON.parse(line));
      return receipts
        .filter(({ message_id }) => message_id === messageIdOf(accountId, copy.id))
        .map(({ state }) => state);
    },

    [Symbol.asyncDispose]: () => cleanup.disposeAsync(),
  };
  mkdirSync(rig.piFolder, { recursive: true });
  rig.writePi("models.json", model.piModels);
  rig.writePi("settings.json", { defaultProvider: "scripted", defaultModel: "scripted" });
  rig.setPolicy(policy);
  return rig;
}

function launchAgent(options, env) {
  const all = { host: "127.0.0.1", port: 0, xin: [process.execPath, XIN], ...options };
  const compileCache = fileURLToPath(new URL("../../node_modules/.cache/compiled", import.meta.url));
  const child = spawn(process.execPath, [MAIN, JSON.stringify(all)], {
    env: { PATH: process.env.PATH, NODE_COMPILE_CACHE: compileCache, ...env },
  });
  const lines = [];
  let stderr = "";
  let closed = false;
  createInterface(child.stdout).on("line", (line) => lines.push(JSON.parse(line)));
  child.stderr.on("data", (text) => {
    stderr += text;
  });
  const exited = once(child, "close").then(([status]) => {
    closed = true;
    return { status, stderr };
  });
  const events = (name, fields = {}) =>
    lines.filter((line) => line.event === name && Object.entries(fields).every(([key, value]) => line[key] === value));

  const agent = {
    lines,
    events,
    exited,
    async event(name, fields = {}, count = 1) {
      await until(
        `the event ${name} ${JSON.stringify(fields)}`,
        async () => closed || events(name, fields)[count - 1],
        60_000,
      );
      const line = events(name, fields)[count - 1];
      if (!line) throw new Error(`The agent exited before ${name}: ${stderr}`);
      return line;
    },
    /** Waits until two more surveys have run, so that the agent has seen the mailbox as it is now. */
    surveyed: () => agent.event("surveyed", {}, events("surveyed").length + 2),
    stop() {
      child.kill("SIGTERM");
      return exited;
    },
    async kill() {
      child.kill("SIGKILL");
      await exited;
      const piPids = lines.flatMap(({ piPid }) => piPid ?? []);
      await until("Pi to exit", async () => !piPids.some(isRunning));
    },
  };
  return agent;
}

export function isRunning(pid) {
  try {
    // An orphan stays a zombie for as long as nothing reaps it.
    return !/^State:\s+Z/m.test(readFileSync(`/proc/${pid}/status`, "utf8"));
  } catch {
    return false;
  }
}

/** A raw message, for `server.deliver`. */
function rawMail({ from, to, subject = "Hello", headers = [], body = "Hello." }) {
  const id = `${crypto.randomUUID()}@example.test`;
  const head = [`From: ${from}`, `To: ${to}`, `Subject: ${subject}`, `Date: ${new Date().toUTCString()}`, ...headers];
  if (!headers.some((header) => header.startsWith("Message-ID"))) head.push(`Message-ID: <${id}>`);
  return { subject, messageId: [id], raw: `${head.join("\r\n")}\r\n\r\n${body}\r\n` };
}

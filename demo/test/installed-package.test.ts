import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DEMO_USER } from "@postroom/testkit/mail-server";
import { presentMailServers, startMailServer } from "@postroom/testkit/mail-servers";
import { signIn } from "@postroom/testkit/mail-user";
import { startScriptedModel } from "@postroom/testkit/scripted-model";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { $ } from "zx";
import { checkout } from "../src/checkout.ts";
import { pack } from "../src/pack.ts";
import { startAgent, whileRunning, writeAgentHome } from "../src/sandbox/agent.ts";

vi.setConfig({ testTimeout: 120_000, hookTimeout: 400_000 });

const manifest = JSON.parse(await readFile(join(checkout, "package.json"), "utf8"));
const project = await mkdtemp(join(tmpdir(), "postroom-user-"));
const inProject = $({ cwd: project, quiet: true });

beforeAll(async () => {
  await writeFile(join(project, "package.json"), '{ "type": "module" }');
  const nodeTypes = `@types/node@${manifest.devDependencies["@types/node"]}`;
  await inProject`npm install --ignore-scripts --prefer-offline --no-audit ${await pack(project)} ${nodeTypes}`;
});

afterAll(() => rm(project, { recursive: true, force: true }));

test("the tarball gives the command", async () => {
  const printed = await inProject`node_modules/.bin/postroom --version`;

  expect(printed.stdout.trim()).toBe(manifest.version);
});

test("the tarball gives the library, with types that refuse a wrong tier", async () => {
  const program = `
    import { Ledger, parseEnvelope, policyFrom, type TrustTier } from "postroom";
    const endpoint = { scheme: "email", address: "ada@example.com" };
    const message = { message_id: "m1", created_at: "2026-05-13T00:00:00Z", channel: "email", body: "Hello" };
    const envelope = parseEnvelope({ ...message, from: endpoint, to: endpoint });
    const ledger = Ledger.open("ledger");
    const { trace } = ledger.route({ envelope }, policyFrom({ known_contacts: { "ada@example.com": "direct" } }));
    ledger.close();
    const tier: TrustTier = trace.tier_assigned;
    // @ts-expect-error
    const wrong: typeof trace.tier_assigned = "friend";
    console.log(tier);`;
  await writeFile(join(project, "transport.ts"), program);

  await inProject`${join(checkout, "node_modules/.bin/tsc")} --strict --noEmit --module nodenext --types node transport.ts`;
  const printed = await inProject`node transport.ts`;

  expect(printed.stdout).toBe("direct\n");
});

test("serve answers mail from the installed tarball", async ({ skip }) => {
  const [kind] = presentMailServers();
  skip(!kind, "no mail server is present");
  const server = await startMailServer(kind);
  onTestFinished(() => server.stop());
  const model = await startScriptedModel();
  onTestFinished(() => model.stop());
  const home = await writeAgentHome(join(project, "home"), model, { known_contacts: { [DEMO_USER]: "direct" } });
  const command = [join(project, "node_modules/.bin/postroom")];
  await using agent = startAgent({ command, home, sessionUrl: server.sessionUrl, account: server.researcher });
  await whileRunning(agent, agent.ready);

  const user = await signIn(server, server.demoUser);
  const probe = await user.send({ to: server.researcher.address, subject: "Installed?", text: "Please answer." });
  const reply = await whileRunning(agent, user.waitForReply(probe, 60_000));

  expect(reply.inReplyTo).toEqual(probe.messageId);
  expect(reply.from[0].email).toBe(server.researcher.address);
});

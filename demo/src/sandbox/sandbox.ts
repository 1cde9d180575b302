import { mkdtempDisposable, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { consoleLink } from "@postroom/console/token";
import { type Account, DOMAIN, type MailServer, type MailServerKind } from "@postroom/testkit/mail-server";
import { startMailServer } from "@postroom/testkit/mail-servers";
import { startScriptedModel } from "@postroom/testkit/scripted-model";
import { type Agent, type AgentEvent, startAgent, whileRunning, writeAgentHome, xinVariables } from "./agent.ts";
import { SAMPLE_CONTACTS } from "./sample-mail.ts";
import { deliverSamples, sandboxScript, writeHistory } from "./showcase.ts";

export const CORRESPONDENTS = ["direct", "priority", "stranger"] as const;

export type Correspondent = (typeof CORRESPONDENTS)[number];

export interface SandboxAccount extends Account {
  /** A shell file that points `postroom mail` at this account. */
  env_file: string;
}

/** What `--json` prints. */
export interface Addresses {
  mail_server: MailServerKind;
  jmap_url: string;
  session_url: string;
  authserv_id: string;
  model_url: string;
  agent_url: string;
  /** It holds the token. */
  console_url: string;
  state: string;
  policy: string;
  accounts: Record<"agent" | "owner" | Correspondent, SandboxAccount>;
}

export interface Sandbox extends AsyncDisposable {
  addresses: Addresses;
  server: MailServer;
  agent: Agent;
}

/** Starts a mail server, the scripted model and the agent. Stopping it deletes all their files. */
export async function startSandbox(
  { kind, samples }: { kind: MailServerKind; samples: boolean },
  command: string[],
  onEvent: (event: AgentEvent) => void,
): Promise<Sandbox> {
  await using resources = new AsyncDisposableStack();
  const folder = resources.use(await mkdtempDisposable(join(tmpdir(), "postroom-sandbox-"))).path;
  const server = resources.use(await startMailServer(kind));
  const model = resources.use(await startScriptedModel({ script: sandboxScript }));
  const { sessionUrl } = server;

  async function withEnvFile(account: Account): Promise<SandboxAccount> {
    const file = join(folder, `${account.address.split("@")[0]}.env`);
    const variables = Object.entries(xinVariables({ sessionUrl, account }));
    await writeFile(file, variables.map(([name, value]) => `export ${name}=${value}\n`).join(""));
    return { ...account, env_file: file };
  }
  const accounts = {
    agent: await withEnvFile(server.researcher),
    owner: await withEnvFile(await server.createAccount(`owner@${DOMAIN}`)),
    direct: await withEnvFile(server.demoUser),
    priority: await withEnvFile(await server.createAccount(`colleague@${DOMAIN}`)),
    stranger: await withEnvFile(await server.createAccount("stranger@example.test")),
  };

  const contacts = { [accounts.direct.address]: "direct", [accounts.priority.address]: "priority" };
  const home = await writeAgentHome(folder, model, {
    owner: accounts.owner.address,
    known_contacts: { [accounts.owner.address]: "direct", ...contacts, ...(samples && SAMPLE_CONTACTS) },
    ...(samples && { review: ["public"] }),
  });
  if (samples) writeHistory(home.state, accounts.agent.address);
  // What the agent does with the samples is for the console to show.
  let withheld: AgentEvent[] | undefined;
  const passOn = (event: AgentEvent) => void (withheld ? withheld.push(event) : onEvent(event));
  const agent = resources.use(startAgent({ command, home, sessionUrl, account: accounts.agent, onEvent: passOn }));
  const { url } = await whileRunning(agent, agent.ready);
  if (samples) {
    withheld = [];
    const filed = () => withheld?.filter(({ event }) => event === "filed").length ?? 0;
    await whileRunning(agent, deliverSamples(server, home.state, filed));
    withheld = undefined;
  }

  const addresses = {
    mail_server: kind,
    jmap_url: server.url,
    session_url: sessionUrl,
    authserv_id: server.authservId,
    model_url: model.url,
    agent_url: String(url),
    console_url: consoleLink(String(url), home.state, {}),
    state: home.state,
    policy: home.policy,
    accounts,
  };
  const running = resources.move();
  return { addresses, server, agent, [Symbol.asyncDispose]: () => running.disposeAsync() };
}

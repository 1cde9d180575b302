import { createInterface } from "node:readline";
import { signIn } from "@postroom/testkit/mail-user";
import { interrupted } from "../interrupt.ts";
import type { AgentEvent } from "./agent.ts";
import { type Addresses, CORRESPONDENTS, type Sandbox } from "./sandbox.ts";

const SENDERS = [...CORRESPONDENTS, "forged"] as const;

export function welcome({ accounts, ...addresses }: Addresses): string {
  return `The sandbox is running. Ctrl-C stops it and deletes its files.

  Mail server  ${addresses.mail_server}, at ${addresses.session_url}
  Model        scripted, at ${addresses.model_url}
  Agent        ${accounts.agent.address}, at ${addresses.agent_url}
  Owner        ${accounts.owner.address}, who gets the notices and the digest
  Console      ${addresses.console_url}
  Policy       ${addresses.policy} (edits apply at once)

The console's earlier mail, scores and verdicts are made up; --empty leaves them out.

From another terminal:

  ./dev postroom receipts --out ${addresses.state}
  . ${accounts.owner.env_file} && ./dev postroom mail messages search

Or type a line here to mail it to the agent. Its first word can pick the sender:

  Hello             from ${accounts.direct.address}, a direct contact
  priority: Hello   from ${accounts.priority.address}, a priority contact
  stranger: Hello   from ${accounts.stranger.address}, who is not listed
  forged: Hello     from the stranger, with the direct contact's address in From
`;
}

/** What the agent did, for the events that someone at play wants to see. */
export function narrate({ event, folder, text }: AgentEvent): string | undefined {
  const stories: Record<string, string> = {
    filed: `The agent filed it in ${folder}.`,
    notice: `The owner is told: ${text}`,
  };
  return stories[event];
}

/** Mails each line of stdin to the agent, and prints the reply when one comes. */
export async function mailTypedLines({ server, addresses: { accounts } }: Sandbox): Promise<void> {
  for await (const line of createInterface({ input: process.stdin, signal: interrupted })) {
    const sender = SENDERS.find((name) => line.startsWith(`${name}:`));
    const text = (sender ? line.slice(sender.length + 1) : line).trim();
    if (!text) {
      continue;
    }
    const user = await signIn(server, accounts[sender === "forged" ? "stranger" : (sender ?? "direct")]);
    const from = sender === "forged" ? accounts.direct.address : user.address;
    const sent = await user.send({ from, to: accounts.agent.address, subject: text.slice(0, 60), text });
    user.waitForReply(sent).then(
      (reply) => console.error(`Reply to ${user.address}: ${reply.text.trim()}`),
      // Much mail is meant to get no reply, and the agent's own events say what became of it.
      () => {},
    );
  }
}

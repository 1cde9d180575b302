import { startFaultProxy } from "@postroom/testkit/fault-proxy";
import type { MailServer } from "@postroom/testkit/mail-server";
import { signIn } from "@postroom/testkit/mail-user";
import { until } from "@postroom/testkit/until";
import { onTestFinished } from "vitest";
import { type AccountOptions, openAccount } from "../src/account.ts";

/** A fresh agent's account behind a fault proxy, and a person who writes to it. All of it ends with the test. */
export async function correspondence(server: MailServer) {
  const [agent, person] = [await server.createAccount(), await server.createAccount()];
  const [agentView, sender] = [await signIn(server, agent), await signIn(server, person)];
  const proxy = await startFaultProxy(server.url);
  onTestFinished(() => proxy.stop());
  const connection = { sessionUrl: proxy.sessionUrl, credentials: { user: agent.address, password: agent.password } };

  /** Opens the account as a new process would, with no memory of any other. */
  async function start(options?: AccountOptions) {
    const account = await openAccount(connection, options);
    onTestFinished(() => account.close());
    return account;
  }

  /** Sends the agent a mail, and gives the agent's copy. */
  async function receive(draft: Partial<Parameters<typeof sender.send>[0]> = {}) {
    const sent = await sender.send({
      to: agent.address,
      subject: `Question ${crypto.randomUUID()}`,
      text: "Well?",
      ...draft,
    });
    return until("the delivery", async () =>
      (await agentView.emails()).find((email) => email.messageId?.[0] === sent.messageId?.[0]),
    );
  }

  /** What the server really queued from the agent, repeats included. */
  const sends = async () => (await server.queued()).filter(({ from }) => from === agent.address);

  return { agent, person, agentView, sender, proxy, connection, start, receive, sends };
}

export const isSend = ({ methods }: { methods: string[] }) => methods.includes("EmailSubmission/set");

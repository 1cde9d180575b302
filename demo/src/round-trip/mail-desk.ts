import { DEMO_USER, DOMAIN, type QueuedMessage, RESEARCHER } from "@postroom/testkit/mail-server";
import { type MailUser, signIn } from "@postroom/testkit/mail-user";
import type { Kubectl } from "../cluster/kubectl.ts";
import type { MailboxState, Observation } from "./checks.ts";
import { type Accounts, DEMO_NAMESPACE, MAIL_PORTS } from "./manifests.ts";

export const STRANGER = `stranger@${DOMAIN}`;

/** The mail server as its users see it. Nothing here goes through the agent or shares its code. */
export interface MailDesk {
  demoUser: MailUser;
  stranger: MailUser;
  observe(): Promise<Observation>;
}

export async function openMailDesk(
  kubectl: Kubectl,
  accounts: Accounts,
  cleanup: AsyncDisposableStack,
): Promise<MailDesk> {
  const forward = cleanup.use(await kubectl.forward(DEMO_NAMESPACE, "pod/mail", [MAIL_PORTS.jmap, MAIL_PORTS.status]));
  const [jmapUrl, statusUrl] = forward.urls;
  const server = { sessionUrl: `${jmapUrl}/.well-known/jmap` };
  const user = (address: string) => signIn(server, { address, password: accounts[address] ?? "" });
  const [demoUser, stranger, researcher] = await Promise.all([user(DEMO_USER), user(STRANGER), user(RESEARCHER)]);
  return {
    demoUser,
    stranger,
    // In the order that is hardest to pass: a send that follows the filing still shows in the queue.
    observe: async () => ({
      mailboxes: await mailboxStateOf(researcher),
      replies: await demoUser.emails("Inbox"),
      queued: (await (await fetch(`${statusUrl}/queued`)).json()) as QueuedMessage[],
    }),
  };
}

async function mailboxStateOf(user: MailUser): Promise<MailboxState> {
  const state: MailboxState = {};
  for (const { name, role, totalEmails } of await user.mailboxes()) {
    const emails = totalEmails > 0 ? await user.emails(name) : [];
    state[role === "inbox" ? "INBOX" : name] = emails.flatMap(({ messageId }) => messageId ?? []);
  }
  return state;
}

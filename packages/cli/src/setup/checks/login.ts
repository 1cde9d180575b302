import { refuseOwnersInbox } from "@postroom/agent/mail/mailbox";
import type { Policy } from "@postroom/core/policy";
import { type MailAccount, openAccount } from "@postroom/mail/account";
import { connectionFromEnv } from "@postroom/mail/jmap/connection";
import { MailError, type MailErrorCode, messageOf } from "@postroom/mail/mail-error";
import { requireMailbox } from "@postroom/mail/mailboxes";
import { type Finding, failure, ok, warning } from "../finding.ts";
import type { Variables } from "../secrets.ts";

const SERVER_REMEDY = "Check the server's URL, and that the server runs and has JMAP turned on.";
const REMEDIES: Partial<Record<MailErrorCode, string>> = {
  config: "Run postroom init, or correct secrets.env or the policy's mail.address.",
  login: "Give a login that may read, change and send mail. Fastmail takes an API token, not a password.",
  usage: "Make that folder, or correct mail.folder.",
};

export const isLoopback = (url: string): boolean => /^(localhost|127(\.\d+){3}|\[::1\])$/.test(new URL(url).hostname);

/** Signs in as the agent would. The caller closes the account. */
export async function checkLogin(
  variables: Variables,
  address: string | undefined,
): Promise<{ finding: Finding; account?: MailAccount }> {
  try {
    const connection = connectionFromEnv(variables);
    const account = await openAccount(connection, { address });
    const { host, protocol } = new URL(connection.sessionUrl);
    const text = `Signed in to ${host} as ${account.address}`;
    const finding =
      protocol === "http:" && !isLoopback(connection.sessionUrl)
        ? warning(`${text}, without encryption.`, "Use an https:// URL, unless you trust the whole network.")
        : ok(`${text}.`);
    return { finding, account };
  } catch (error) {
    return { finding: mailFailure(error) };
  }
}

/** Whether the agent would start on this account: it never works from its owner's inbox. */
export function checkFolder(account: MailAccount, policy: Policy): Finding {
  try {
    refuseOwnersInbox(account, policy);
  } catch (error) {
    return failure(messageOf(error), "postroom init takes those as --address and --folder.");
  }
  try {
    return ok(`The agent works from ${requireMailbox(account.mailboxes.known, policy.mail.folder ?? "inbox").name}.`);
  } catch (error) {
    return mailFailure(error);
  }
}

export function mailFailure(error: unknown): Finding {
  if (!(error instanceof MailError)) throw error;
  return failure(error.message, REMEDIES[error.code] ?? SERVER_REMEDY);
}

import type { MailAccount } from "@postroom/mail/account";
import { findMailbox } from "@postroom/mail/mailboxes";
import { type Finding, failure, ok } from "../finding.ts";
import { ARRIVAL_TIMEOUT_MS, type Probe } from "../probe.ts";

export function checkSending({ address, mailboxes }: MailAccount, probe: Probe, folder = "inbox"): Finding {
  if (probe.status === "refused") {
    const remedy = `Check that the account may send as ${address}, and is within its quota and its rate limits.`;
    return failure(`The server refused a mail to ${address}: ${probe.reason}`, remedy);
  }
  if (probe.status === "lost") {
    const text = `The server took a mail to ${address}, but did not deliver it within ${ARRIVAL_TIMEOUT_MS / 1000} s.`;
    return failure(
      text,
      "Look at the server's queue, and at any filter that forwards or discards this account's mail.",
    );
  }
  const wanted = findMailbox(mailboxes.known, folder);
  if (wanted && probe.mailboxIds.includes(wanted.id)) return ok(`A mail to ${address} was sent, and arrived.`);
  const names = mailboxes.known.filter(({ id }) => probe.mailboxIds.includes(id)).map(({ name }) => name);
  const where = wanted?.name ?? folder;
  return failure(
    `A mail to ${address} arrived in ${names.join(", ")}, where the agent does not look.`,
    `Have a filter on the server deliver mail for ${address} to ${where}.`,
  );
}

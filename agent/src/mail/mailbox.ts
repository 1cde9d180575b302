import { findContact } from "@postroom/core/contacts";
import type { Policy } from "@postroom/core/policy";
import { type MailAccount, openAccount } from "@postroom/mail/account";
import { type Intake, openIntake } from "@postroom/mail/intake";
import { connectionFromEnv } from "@postroom/mail/jmap/connection";
import { MailError } from "@postroom/mail/mail-error";
import { findMailbox } from "@postroom/mail/mailboxes";
import type { Folder } from "@postroom/mail/reading/decision";
import { backoffMs, pause } from "../backoff.ts";

/** Enough to ride out a dropped request, and few enough that a wrong URL is reported within seconds. */
const TRIES_AT_START = 5;
const LONGEST_START_WAIT_MS = 4_000;

const FILED_IN: Folder[] = ["Processed", "Attention", "Digest", "Blocked", "Failed"];

interface Opened {
  account: MailAccount;
  intake: Intake;
  /** The settings that it was opened under. */
  settings: string;
}

const settingsOf = ({ mail }: Policy) => JSON.stringify([mail.address, mail.folder]);

/** The account and the folder that the policy names. */
export class Mailbox implements Disposable {
  #opened: Opened;
  /** Work that began under an earlier policy may still be using these. */
  readonly #earlier: MailAccount[] = [];

  private constructor(opened: Opened) {
    this.#opened = opened;
  }

  static async open(policy: Policy, signal: AbortSignal): Promise<Mailbox> {
    for (let tries = 1; ; tries++) {
      try {
        return new Mailbox(await open(policy));
      } catch (error) {
        if (!(error instanceof MailError && error.temporary) || tries === TRIES_AT_START || signal.aborted) throw error;
        await pause(backoffMs(tries, LONGEST_START_WAIT_MS, error.retryAfterMs), signal);
      }
    }
  }

  get account(): MailAccount {
    return this.#opened.account;
  }

  get intake(): Intake {
    return this.#opened.intake;
  }

  /** Takes up a changed `mail.address` or `mail.folder`. */
  async follow(policy: Policy): Promise<void> {
    if (settingsOf(policy) === this.#opened.settings) return refuseUnsafeFolder(this.account, policy);
    const opened = await open(policy);
    this.#earlier.push(this.account);
    this.#opened = opened;
    this.prepareToSend();
  }

  /** Only a head start: the first send does the same if this fails. */
  prepareToSend(): void {
    this.account.outbox.prepare().catch(() => {});
  }

  [Symbol.dispose](): void {
    for (const account of [...this.#earlier, this.account]) account.close();
  }
}

async function open(policy: Policy): Promise<Opened> {
  const account = await openAccount(connectionFromEnv(process.env), { address: policy.mail.address });
  try {
    refuseUnsafeFolder(account, policy);
    const intake = await openIntake(account, { folder: policy.mail.folder });
    // Only a head start: each send does the same.
    account.client.openSocket().catch(() => {});
    return { account, intake, settings: settingsOf(policy) };
  } catch (error) {
    account.close();
    throw error;
  }
}

/** Throws if the agent must not work from the folder that the policy names. */
export function refuseUnsafeFolder(account: MailAccount, policy: Policy): void {
  const find = (name: string) => findMailbox(account.mailboxes.known, name);
  const folder = find(policy.mail.folder ?? "inbox");
  if (!folder) return;
  if (folder === find("inbox")) refuseOwnersInbox(account, policy);
  if (FILED_IN.some((name) => find(name) === folder)) {
    throw new Error(`The agent files finished mail in ${folder.name}, so mail.folder must name another folder.`);
  }
}

/** The agent files everything in its folder. In a person's own inbox, that would carry off all their mail. */
function refuseOwnersInbox(account: MailAccount, policy: Policy): void {
  const addresses = account.identities.map(({ email }) => email.toLowerCase());
  const owners = addresses.find((address) => {
    const contact = findContact(policy, { scheme: "email", address });
    return address === policy.owner || (contact?.tier === "direct" && contact.listedBy === "address");
  });
  if (!owners) return;
  throw new Error(
    `This is the account of ${owners}, whom the policy names as the owner or a direct contact, and the agent would ` +
      "file away all of its inbox. Give the agent an account of its own, or set mail.address to an alias and " +
      "mail.folder to the folder that the alias is delivered to.",
  );
}

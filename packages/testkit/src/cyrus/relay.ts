import type { Socket } from "node:net";
import { buffer } from "node:stream/consumers";
import pLimit from "p-limit";
import PostalMime from "postal-mime";
import { SMTPServer, type SMTPServerAddress } from "smtp-server";
import { listen } from "../listen.ts";
import type { MailBackend, QueuedMessage, Refusal } from "../mail-server.ts";
import { stampSubmission } from "../stamps.ts";

const REFUSAL_CODES = { temporarily: 451, permanently: 550 };

export interface Relay extends AsyncDisposable, Pick<MailBackend, "refuse" | "queued"> {
  port: number;
}

/**
 * The mail transfer agent that Cyrus sends through. Cyrus names the signed-in user in MAIL FROM's AUTH parameter
 * (RFC 4954 §5) and lets no client set it, so the relay can hold each user to their own address, and stamp it.
 */
export async function startRelay(store: MailBackend["store"], stamping: boolean): Promise<Relay> {
  const queued: QueuedMessage[] = [];
  const refused = new Map<string, Refusal>();
  const inOrder = pLimit(1);

  async function accept(raw: Buffer, from: string, recipients: string[]): Promise<void> {
    const { messageId = "" } = await PostalMime.parse(raw);
    queued.push({ from, to: recipients, messageId: messageId.slice(1, -1) });
    const message = stamping ? stampSubmission(raw, from) : raw;
    // Cyrus holds the sender's mailbox until it is answered, so waiting for delivery would deadlock mail to oneself.
    for (const to of recipients) {
      // Mail for an address without an account counts as sent, and goes nowhere: tests never leave the machine.
      inOrder(() => store(message, { from, to })).catch(() => {});
    }
  }

  const smtp = new PromptSmtpServer({
    authOptional: true,
    allowInsecureAuth: true,
    disabledCommands: ["STARTTLS"],
    disableReverseLookup: true,
    onMailFrom(sender, _session, done) {
      const own = signedInUser(sender) === sender.address;
      done(own ? undefined : refusal(550, `5.7.1 You may not send as <${sender.address}>`));
    },
    onRcptTo({ address }, _session, done) {
      const how = refused.get(address);
      done(how && refusal(REFUSAL_CODES[how], `<${address}> is refused ${how}`));
    },
    onData(stream, { envelope }, done) {
      const from = envelope.mailFrom ? envelope.mailFrom.address : "";
      const recipients = envelope.rcptTo.map(({ address }) => address);
      buffer(stream)
        .then((raw) => accept(raw, from, recipients))
        .then(() => done(), done);
    },
  });
  // A client that hangs up is no fault of the relay's.
  smtp.on("error", () => {});
  const listener = await listen(smtp.server);

  return {
    port: listener.port,
    async refuse(recipient, how) {
      refused.set(recipient, how);
      return async () => void refused.delete(recipient);
    },
    queued: () => inOrder(() => [...queued]),
    [Symbol.asyncDispose]: listener.stop,
  };
}

function signedInUser(sender: SMTPServerAddress): unknown {
  return sender.args ? sender.args.AUTH : undefined;
}

function refusal(responseCode: number, message: string): Error {
  return Object.assign(new Error(message), { responseCode });
}

/** Greets at once. The library waits 100 ms to catch spammers who talk early, which would slow every send. */
class PromptSmtpServer extends SMTPServer {
  override connect(socket: Socket): void {
    super.connect(socket);
    const connection = [...this.connections].at(-1);
    if (connection) {
      connection.connectionReady();
      connection.connectionReady = () => {};
    }
  }
}

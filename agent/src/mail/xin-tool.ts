import { conversedWith } from "@postroom/ledger/turns";
import { MailError } from "@postroom/mail/mail-error";
import type { SendKey } from "@postroom/mail/sending/outgoing";
import type { Confinement, ReplyRequest } from "@postroom/mail/xin/confinement";
import { runXin } from "@postroom/mail/xin/run";
import type { ToolResult, ToolSpec } from "../loop/turn.ts";
import { workspaceFolder } from "../shell.ts";
import type { Desk } from "./desk.ts";
import type { Examined } from "./examine.ts";

const THREAD_COMMANDS = ["get", "thread.get", "attachment", "reply"] as const;
const FULL_COMMANDS = [
  ...THREAD_COMMANDS,
  "messages.search",
  "send",
  "batch.modify",
  "labels.list",
  "labels.create",
] as const;

export const XIN_TOOL: ToolSpec = {
  name: "xin",
  description: 'Runs a mail command. ["--help"] lists those that you may use.',
  parameters: {
    type: "object",
    properties: { args: { type: "array", items: { type: "string" }, description: "The command line, without xin" } },
    required: ["args"],
  },
};

/** Runs a mail command for the model, and cuts its output to what a turn may read. */
export async function callXin(
  { mailbox }: Pick<Desk, "mailbox">,
  args: string[],
  confinement: Confinement,
  maxCharacters: number,
): Promise<ToolResult> {
  const { ok, output } = await runXin(args, { account: async () => mailbox.account, confinement });
  const cut = output.length > maxCharacters ? `\n[Cut after ${maxCharacters} of ${output.length} characters.]` : "";
  return { text: (output.slice(0, maxCharacters) + cut).toWellFormed(), failed: !ok };
}

export interface Reach {
  /** Whose conversation this is. */
  sender: string;
  /** Whether the turn may touch files. */
  files: boolean;
  maxCharacters: number;
}

/** The `xin` tool of one turn, confined to what its authority reaches. It keeps the reply for code to send. */
export class XinTool {
  readonly #desk: Desk;
  readonly #examined: Examined;
  readonly #reach: Reach;
  /** How many new mails have gone to each set of recipients, and the set that the running command names. */
  readonly #sent = new Map<string, number>();
  #sendingTo: string | undefined;
  reply: ReplyRequest | undefined;

  constructor(desk: Desk, examined: Examined, reach: Reach) {
    this.#desk = desk;
    this.#examined = examined;
    this.#reach = reach;
  }

  async call(args: string[]): Promise<ToolResult> {
    // The turn ends only if every call of the model's last answer says so.
    if (this.reply) return { text: "Nothing was done: your first reply stands, and the turn is over.", final: true };
    const result = await callXin(this.#desk, args, this.#confinement(args), this.#reach.maxCharacters);
    if (this.#sendingTo && !result.failed) this.#sent.set(this.#sendingTo, (this.#sent.get(this.#sendingTo) ?? 0) + 1);
    this.#sendingTo = undefined;
    return { ...result, final: this.reply !== undefined };
  }

  #confinement(args: string[]): Confinement {
    const full = this.#examined.decision.authority === "full";
    const replying = args.find((word) => word === "reply" || word === "send") === "reply";
    return {
      commands: full ? FULL_COMMANDS : THREAD_COMMANDS,
      files: this.#reach.files,
      folder: workspaceFolder(this.#desk.options.folder),
      sees: (email) => this.#sees(email),
      mayWriteTo: (address) => {
        const correspondent = this.#correspondents.includes(address.toLowerCase());
        // A new mail to the sender would be a second answer.
        return replying ? correspondent : full && !correspondent;
      },
      answering: this.#examined.waiting.id,
      sendKey: (recipients) => this.#sendKey(recipients),
      reply: async (request) => this.#keep(request),
    };
  }

  /** A turn that runs again words its mail anew, so a mail is known by its recipients and its place among theirs. */
  #sendKey(recipients: string[]): SendKey {
    const { blobId, receivedAt } = this.#examined.waiting;
    const to = recipients
      .map((address) => address.toLowerCase())
      .sort()
      .join(",");
    this.#sendingTo = to;
    return { name: `turn/${blobId}/${to}/${this.#sent.get(to) ?? 0}`, since: new Date(receivedAt) };
  }

  get #correspondents(): string[] {
    const { reply, sender } = this.#examined.decision;
    return [sender.address, ...(reply?.to ?? []).map(({ address }) => address.toLowerCase())];
  }

  #sees(email: { id: string; threadId: string }): boolean {
    const { waiting, decision, policy } = this.#examined;
    if (email.id === waiting.id) return true;
    const sender = conversedWith(this.#desk.ledger.store, email);
    if (decision.authority === "full") return policy.tools.all_mail || sender !== undefined;
    return email.threadId === waiting.threadId && sender === this.#reach.sender;
  }

  #keep(request: ReplyRequest): object {
    const { id } = this.#examined.waiting;
    if (request.emailId !== id) throw new MailError("forbidden", `This turn can reply only to ${id}.`);
    if (!request.text?.trim() && !request.html?.trim() && request.attachments.length === 0) {
      throw new MailError("usage", "The reply is empty. Give it with --text.");
    }
    this.reply = request;
    return { accepted: true };
  }
}

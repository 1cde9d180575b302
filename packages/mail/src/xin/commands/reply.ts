import type { Address, EmailWith } from "../../jmap/objects.ts";
import type { Outgoing } from "../../sending/outgoing.ts";
import { type ComposeFlags, compose, declareComposeFlags, sendResult } from "../composing.ts";
import type { ReplyRequest } from "../confinement.ts";
import type { Definition } from "../definition.ts";

const ORIGINAL = ["from", "replyTo", "to", "cc", "subject", "messageId", "inReplyTo", "references"] as const;

export const reply: Definition<ComposeFlags & { replyAll?: boolean; subject?: string }> = {
  summary: "answer an email, once",
  declare(command) {
    command
      .argument("<emailId>")
      .option("--reply-all", "put the email's other recipients in Cc")
      .option("--to <address...>", "the recipients, in place of the sender")
      .option("--subject <subject>", "the subject, in place of Re: and the email's");
    declareComposeFlags(command);
  },
  async run(scope, [emailId = ""], flags) {
    const { confinement } = scope;
    const composeRequest = async () => {
      return { ...(await compose(scope, flags)), emailId, replyAll: flags.replyAll ?? false, subject: flags.subject };
    };
    if (confinement) {
      if (emailId !== confinement.answering) await scope.email(emailId, []);
      return { data: await confinement.reply(await composeRequest()) };
    }
    const original = await scope.email(emailId, ORIGINAL);
    const request = await composeRequest();
    const outgoing = await answer(original, request, scope.account.identity(flags.identity).email);
    const headers = scope.automatic ? { "Auto-Submitted": "auto-replied" } : undefined;
    const { outbox } = scope.account;
    const state = await outbox.send({ replyTo: emailId }, { ...outgoing, headers });
    // A kept draft has no Bcc, and the agent would send it later without them.
    if (state.status === "deferred" && request.bcc.length > 0) await outbox.discard({ replyTo: emailId });
    return sendResult(state, request.attachments, "This email has been answered before, so nothing was sent now.");
  },
};

async function answer(original: EmailWith<typeof ORIGINAL>, request: ReplyRequest, own: string): Promise<Outgoing> {
  const { replySubject, replyThreading } = await import("../../reading/reply-plan.ts");
  const { inReplyTo, references } = replyThreading({
    messageId: original.messageId?.[0],
    inReplyTo: original.inReplyTo ?? [],
    references: original.references ?? [],
  });
  const to = [request.to, original.replyTo, original.from].find((list) => list?.length) ?? [];
  const others = request.replyAll ? [...(original.to ?? []), ...(original.cc ?? [])] : [];
  const { text, html, attachments, identity, bcc } = request;
  return {
    to,
    cc: without([...without(others, [{ email: own }]), ...request.cc], to),
    bcc,
    subject: request.subject ?? replySubject(original.subject ?? ""),
    inReplyTo: inReplyTo ? [inReplyTo] : [],
    references,
    text,
    html,
    attachments,
    identity,
  };
}

/** Each address once, and none that is taken. */
function without(addresses: Address[], taken: Address[]): Address[] {
  const seen = new Set(taken.map(({ email }) => email.toLowerCase()));
  return addresses.filter(({ email }) => email && !seen.has(email.toLowerCase()) && seen.add(email.toLowerCase()));
}

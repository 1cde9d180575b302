import type { Policy } from "@postroom/core/policy";
import type { Decision } from "@postroom/mail/reading/decision";
import type { Outgoing } from "@postroom/mail/sending/outgoing";
import type { ReplyRequest } from "@postroom/mail/xin/confinement";
import { type Exchange, newestWithin } from "../loop/conversations.ts";
import type { Message, TurnSpec } from "../loop/turn.ts";
import type { Outcome } from "../model.ts";
import type { Claim } from "./allowance.ts";
import type { Desk } from "./desk.ts";
import type { Examined } from "./examine.ts";
import { declines, NO_REPLY, promptFor } from "./prompt.ts";
import { XIN_TOOL, XinTool } from "./xin-tool.ts";

/** Bounds what one turn can cost, however large the model's window is. */
const MOST_CHARACTERS = 100_000;
const FEWEST_CHARACTERS = 2_000;
/** Pi keeps this much of the window free, and shortens the answer to do so. */
const PIS_RESERVE_TOKENS = 4_096;
const PUBLIC_RULES = `What you write is sent as the reply. If the email needs no answer, say only ${NO_REPLY}.`;

export interface MailTurn extends Pick<Outcome, "calls" | "tokens" | "failure"> {
  /** Absent if the model declined or failed. */
  reply?: Outgoing;
  /** Whether the turn may have used its shell, where `xin reply` sends by itself. */
  usedShell: boolean;
  /** Adds the turn to its conversation. */
  remember(): void;
}

/** One thread and one contact: someone else who quotes the thread's ids gets a conversation of their own. */
export const conversationOf = ({ thread, sender }: Claim): string => `mail/${thread}/${sender}`;

/** What a contact's turns learnt stays behind when the contact's authority changes. */
export const transcriptOf = ({ mailbox }: Desk, claim: Claim): string =>
  `${mailbox.account.address}/${conversationOf(claim)}/${claim.authority}`;

export const hasShell = ({ tools }: Policy): boolean => tools.shell ?? Boolean(process.env.KUBERNETES_SERVICE_HOST);

/** At about three characters a token, the message and the history each take at most a third of the window. */
export const turnCharacters = ({ model }: Pick<Desk, "model">): number =>
  Math.min(Math.max(model.contextWindow - PIS_RESERVE_TOKENS, FEWEST_CHARACTERS), MOST_CHARACTERS);

const isOwnToolsResult = (message: Message): boolean =>
  message.role === "toolResult" && message.toolName !== XIN_TOOL.name;

/** Shows the model one message, with the prompt, history and tools of its authority, and returns the answer unsent. */
export async function runMailTurn(desk: Desk, examined: Examined, claim: Claim): Promise<MailTurn> {
  const { decision, policy } = examined;
  const shell = decision.authority === "full" && hasShell(policy);
  const maxCharacters = turnCharacters(desk);
  const transcript = transcriptOf(desk, claim);
  const earlier = desk.conversations.read(transcript).filter(({ id }) => id !== claim.messageId);
  const history = newestWithin(earlier, maxCharacters);

  const xin = new XinTool(desk, examined, { sender: claim.sender, files: shell, maxCharacters });
  const spec: TurnSpec = {
    ...outfitFor(decision, policy, shell),
    history: history.flatMap(({ messages }) => messages),
    prompt: promptFor(examined, { held: history.flatMap(({ holds }) => holds), maxCharacters }),
    maxCalls: policy.limits.model_calls_per_turn,
    timeoutMs: policy.limits.turn_seconds * 1000,
  };
  const outcome = await desk.model.run(spec, (_name, input) => xin.call((input as { args: string[] }).args));

  const answer = xin.reply ?? (outcome.failure || !outcome.text ? undefined : { text: outcome.text });
  const reply = answer && !declines(answer.text ?? "") ? compose(decision, answer) : undefined;
  const exchange: Exchange = {
    id: claim.messageId,
    holds: [decision.arrival.envelope.body.slice(0, maxCharacters), reply?.text ?? ""],
    messages: outcome.messages,
  };
  return {
    calls: outcome.calls,
    tokens: outcome.tokens,
    failure: answer ? undefined : (outcome.failure ?? { cause: "input", message: "The model's answer was empty." }),
    reply,
    usedShell: shell && (outcome.failure !== undefined || outcome.messages.some(isOwnToolsResult)),
    remember: () => desk.conversations.write(transcript, newestWithin([...history, exchange], maxCharacters)),
  };
}

function outfitFor(
  { authority }: Decision,
  policy: Policy,
  shell: boolean,
): Pick<TurnSpec, "system" | "profileTools" | "tools"> {
  if (authority === "public") {
    return { system: { text: `${policy.public_prompt}\n\n${PUBLIC_RULES}` }, profileTools: "none", tools: [] };
  }
  const ownTools = shell ? "all" : "extensions";
  return { system: { skills: ["mail"] }, profileTools: authority === "full" ? ownTools : "none", tools: [XIN_TOOL] };
}

/** The model gives the content. Recipients and headers come from the decision alone. */
function compose(
  { reply: plan }: Decision,
  { text, html, attachments, replyAll }: Partial<ReplyRequest>,
): Outgoing | undefined {
  if (!plan) return undefined;
  const addresses = (mailboxes: typeof plan.to) => mailboxes.map(({ name, address }) => ({ name, email: address }));
  return {
    to: addresses(plan.to),
    cc: replyAll ? addresses(plan.others) : [],
    subject: plan.subject,
    inReplyTo: plan.inReplyTo ? [plan.inReplyTo] : [],
    references: plan.references,
    headers: { "Auto-Submitted": "auto-replied" },
    text,
    html,
    attachments,
  };
}

import type { TurnSighting } from "@postroom/ledger/turns";
import { replyTag, tagOf } from "@postroom/mail/sending/marks";
import type { Examined } from "./examine.ts";

/** A message's place in an exchange: the tags of the reply that it answers, if any, and of its own reply. */
export interface Link {
  answers: string;
  reply: string;
}

type Turn = TurnSighting & { at: number };

export function linkOf({ waiting, decision }: Examined): Link {
  // The reply's references end with the message itself.
  const parent = decision.reply?.references.slice(0, decision.reply.inReplyTo ? -1 : undefined).slice(-1) ?? [];
  return { answers: tagOf({ messageId: parent }), reply: replyTag(waiting) };
}

/**
 * The recent turns that led to each reply. Servers start a new thread when the subject changes, so the thread's count
 * alone would miss a loop with a responder that numbers its subjects.
 */
export class Chains {
  readonly #byReply = new Map<string, { turn: Turn; earlier: string }>();

  add({ answers, reply }: Link, turn: Turn): void {
    this.#byReply.set(reply, { turn, earlier: answers });
  }

  /** The turns since that time which led up to a message, latest first. */
  before({ answers }: Link, since: number): Turn[] {
    const turns = new Set<Turn>();
    let step = this.#byReply.get(answers);
    while (step && step.turn.at > since && !turns.has(step.turn)) {
      turns.add(step.turn);
      step = this.#byReply.get(step.earlier);
    }
    return [...turns];
  }

  forgetBefore(time: number): void {
    for (const [reply, { turn }] of this.#byReply) if (turn.at < time) this.#byReply.delete(reply);
  }
}

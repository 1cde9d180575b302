import type { Email } from "@postroom/testkit/email";
import { FAULT_KINDS, type StepTally, SUBMISSION } from "./network.ts";

export interface Replies {
  mails: number;
  /** Mails for which the server queued no reply. */
  lost: number;
  /** Mails for which it queued more than one. */
  duplicated: number;
  /** The text of each such mail, with its number of replies. */
  wrong: Record<string, number>;
}

export interface Outcome extends Replies {
  server: string;
  seed: number;
  kills: number;
  /** Mails that did not end in Processed. */
  unfiled: number;
  /** Mails that were finished before the last kill, and so wholly under faults. */
  filed_under_faults: number;
  volumes_lost: number;
  model_calls: number;
  /** Kills, by the moment at which they came. */
  moments: Record<string, number>;
  steps: Record<string, StepTally>;
}

export function tallyReplies(sent: Pick<Email, "messageId" | "text">[], queued: Map<string, number>): Replies {
  const counts = sent.map(({ messageId, text }) => [text.trim(), queued.get(messageId?.[0] ?? "") ?? 0] as const);
  return {
    mails: sent.length,
    lost: counts.filter(([, replies]) => replies === 0).length,
    duplicated: counts.filter(([, replies]) => replies > 1).length,
    wrong: Object.fromEntries(counts.filter(([, replies]) => replies !== 1)),
  };
}

/** Why a run fails. One in which some fault never hit a send has proved too little, and fails too. */
export function complaints({ lost, duplicated, unfiled, steps }: Outcome): string[] {
  const sends = Object.entries(steps).filter(([step]) => step.includes(SUBMISSION));
  const untried = FAULT_KINDS.filter((kind) => !sends.some(([, tally]) => tally[kind] > 0));
  return [
    lost > 0 && `${lost} lost`,
    duplicated > 0 && `${duplicated} answered more than once`,
    unfiled > 0 && `${unfiled} not filed in Processed`,
    untried.length > 0 && `no send met the fault ${untried.join(" or ")}, so ask for more kills`,
  ].filter((complaint) => complaint !== false);
}

export function printOutcome(title: string, outcome: Outcome): void {
  const { mails, kills, volumes_lost, model_calls, lost, duplicated, wrong } = outcome;
  console.log(`\n${title}, on ${outcome.server}, with seed ${outcome.seed}`);
  console.table(outcome.steps);
  console.table(Object.fromEntries(Object.entries(outcome.moments).map(([moment, kills]) => [moment, { kills }])));
  for (const [text, replies] of Object.entries(wrong).slice(0, 10)) {
    console.log(`"${text}" got ${replies} replies`);
  }
  console.log(`${mails} mails, ${kills} kills, ${volumes_lost} lost volumes, ${model_calls} model calls`);
  console.log(`${outcome.filed_under_faults} finished under faults; ${lost} lost, ${duplicated} duplicated`);
}

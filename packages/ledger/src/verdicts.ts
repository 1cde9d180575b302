import type { JudgedTrace } from "@postroom/core/digest";
import { traceOf } from "@postroom/core/records";
import { type Verdict, verdictSchema } from "@postroom/core/schemas";
import { parse } from "@postroom/core/validation";
import { decisionOf, MESSAGE_COLUMNS, type MessageRow, requireMessage } from "./messages.ts";
import type { Store } from "./store.ts";

export const verdictTables = `
  CREATE TABLE verdicts (
    message_seq INTEGER PRIMARY KEY REFERENCES messages,
    verdict TEXT NOT NULL,
    judged_at INTEGER NOT NULL
  ) STRICT;
`;

/** Records the owner's verdict on a decision, in place of any earlier one. */
export function recordVerdict(store: Store, messageId: string, verdict: Verdict): void {
  const { seq } = requireMessage(store, messageId);
  store
    .sql("INSERT OR REPLACE INTO verdicts VALUES (?, ?, ?)")
    .run(seq, parse(verdictSchema, verdict, "verdict"), store.now().getTime());
}

export function readVerdict(store: Store, seq: number): Verdict | null {
  return store.get<{ verdict: Verdict }>("SELECT verdict FROM verdicts WHERE message_seq = ?", seq)?.verdict ?? null;
}

/** The traces of the messages `m` that meet a condition, each with its verdict. */
export function* judgedTraces(store: Store, condition: string, ...values: number[]): Generator<JudgedTrace> {
  const query = `SELECT ${MESSAGE_COLUMNS}, v.verdict
    FROM messages m LEFT JOIN verdicts v ON v.message_seq = m.seq WHERE ${condition}`;
  for (const row of store.iterate<MessageRow & { verdict: Verdict | null }>(query, ...values)) {
    yield { trace: traceOf(decisionOf(row)), verdict: row.verdict };
  }
}

import type { JudgedTrace } from "@postroom/core/digest";
import type { Store } from "../store.ts";
import { judgedTraces } from "../verdicts.ts";

/**
 * Every verdict, for the accuracy figures. Verdicts outlive their traces, so the figures do not drift as traces expire.
 * One trace stands in for all of its kind, so that few messages are read.
 */
export function* verdictsByKind(store: Store): Generator<JudgedTrace> {
  const kinds = store.all<{ seq: number; count: number }>(`SELECT min(message_seq) AS seq, count(*) AS count
    FROM verdicts JOIN judged_kinds USING (message_seq) GROUP BY verdict, kind ORDER BY 1`);
  for (const { seq, count } of kinds) {
    for (const judged of judgedTraces(store, "m.seq = ?", seq)) yield* Array<JudgedTrace>(count).fill(judged);
  }
}

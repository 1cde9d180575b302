import type { TrustTier, Verdict } from "@postroom/core/schemas";
import { formatTime } from "@postroom/core/time";
import type { Store } from "../store.ts";
import type { Purpose } from "./usage.ts";

/** What happened in one step of a chart. */
export interface Step {
  start: string;
  messages: Record<TrustTier, number>;
  calls: Record<Purpose, number>;
  tokens: Record<Purpose, number>;
  /** By the time of the verdict. */
  verdicts: Record<Verdict, number>;
  /** Scored messages in shadow mode: those that it surfaced though the model would have filtered them, and the rest. */
  shadow: { rescued: number; agreed: number };
}

export interface Span {
  since: Date;
  stepMs: number;
  steps: number;
}

/** Mail, model usage and verdicts over time, to the quarter of an hour. */
export function activity(store: Store, { since, stepMs, steps }: Span): Step[] {
  const start = since.getTime();
  const series = Array.from({ length: steps }, (_, step) => emptyStep(start + step * stepMs));

  function add<Row>(table: string, columns: string, into: (step: Step, row: Row) => void): void {
    const query = `SELECT CAST((at - ?1) / ?2 AS INTEGER) AS step, ${columns} FROM ${table}
      WHERE at >= ?1 AND at < ?3 GROUP BY 1, 2`;
    for (const row of store.all<Row & { step: number }>(query, start, stepMs, start + steps * stepMs)) {
      const step = series[row.step];
      if (step) into(step, row);
    }
  }

  add<{ tier: TrustTier; messages: number; shadowed: number; rescued: number }>(
    "mail_counts",
    "tier, sum(messages) AS messages, sum(shadowed) AS shadowed, sum(rescued) AS rescued",
    (step, row) => {
      step.messages[row.tier] = row.messages;
      step.shadow.rescued += row.rescued;
      step.shadow.agreed += row.shadowed - row.rescued;
    },
  );
  add<{ purpose: Purpose; calls: number; tokens: number }>(
    "usage_counts",
    "purpose, sum(calls) AS calls, sum(tokens) AS tokens",
    (step, row) => {
      step.calls[row.purpose] = row.calls;
      step.tokens[row.purpose] = row.tokens;
    },
  );
  add<{ verdict: Verdict; count: number }>(
    "(SELECT judged_at AS at, verdict FROM verdicts)",
    "verdict, count(*) AS count",
    (step, row) => {
      step.verdicts[row.verdict] = row.count;
    },
  );
  return series;
}

function emptyStep(start: number): Step {
  return {
    start: formatTime(start),
    messages: { direct: 0, priority: 0, standard: 0, public: 0, blocked: 0 },
    calls: { reply: 0, classifier: 0, schedule: 0 },
    tokens: { reply: 0, classifier: 0, schedule: 0 },
    verdicts: { correct: 0, should_have_surfaced: 0, should_have_blocked: 0 },
    shadow: { rescued: 0, agreed: 0 },
  };
}

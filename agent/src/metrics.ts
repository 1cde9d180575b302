import { Counter, Gauge, Histogram, Registry } from "prom-client";
import type { Health } from "./health.ts";

export type Metrics = ReturnType<typeof createMetrics>;

export function createMetrics(health: Health) {
  const registry = new Registry();
  const named = (name: string, help: string) => ({ name: `postroom_${name}`, help, registers: [registry] });
  new Gauge({
    ...named("healthy", "1 while nothing is wrong."),
    collect() {
      this.set(Number(health.problems.size === 0));
    },
  });
  new Gauge({
    ...named("resident_memory_bytes", "Resident memory of the host process, without Pi."),
    collect() {
      this.set(process.memoryUsage.rss());
    },
  });
  return {
    registry,
    waiting: new Gauge(named("messages_waiting", "Messages found and not yet filed.")),
    filed: new Counter({ ...named("messages_filed_total", "Messages filed, by folder."), labelNames: ["folder"] }),
    replies: new Counter({ ...named("replies_total", "Replies sent, by authority."), labelNames: ["authority"] }),
    modelCalls: new Counter(named("model_calls_total", "Requests to the model.")),
    tokens: new Counter(named("model_tokens_total", "Tokens that the model read and wrote.")),
    restarts: new Counter(named("pi_restarts_total", "Times that Pi died and was started again.")),
    turnSeconds: new Histogram({
      ...named("turn_seconds", "How long turns took."),
      buckets: [0.1, 0.5, 1, 2.5, 5, 10, 30, 60, 180, 600],
    }),
  };
}

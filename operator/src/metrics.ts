import type { Logger } from "pino";
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import type { Agent } from "./api/agent.ts";
import { conditionOf } from "./conditions.ts";
import { hasCode } from "./kube/client.ts";
import type { Reconcile, WorkQueue } from "./kube/work-queue.ts";

export type Metrics = ReturnType<typeof createMetrics>;

export function createMetrics(log: Logger) {
  const registry = new Registry();
  const define = (name: string, help: string, ...labelNames: string[]) => ({
    name: `postroom_operator_${name}`,
    help,
    labelNames,
    registers: [registry],
  });
  collectDefaultMetrics({ register: registry, eventLoopMonitoringPrecision: 200 });
  const passes = new Histogram(define("reconcile_seconds", "Time of each reconcile.", "kind", "result"));
  const requests = new Counter(define("requests_total", "Answers from the API server.", "method", "code"));

  return {
    registry,
    leader: new Gauge(define("leader", "1 while this replica holds the lease.")),

    countResponse(method: string, code: number): void {
      requests.inc({ method, code });
    },

    /** Times `reconcile`, and logs its failures. */
    observe(kind: string, reconcile: Reconcile): Reconcile {
      return async (name) => {
        const end = passes.startTimer({ kind });
        try {
          const result = await reconcile(name);
          end({ result: "success" });
          return result;
        } catch (error) {
          const lostRace = hasCode(error, 409);
          end({ result: lostRace ? "conflict" : "error" });
          log[lostRace ? "debug" : "warn"](
            { kind, name, error: String(error) },
            "reconcile failed; it will be retried",
          );
          throw error;
        }
      };
    },

    trackState(queues: Record<string, WorkQueue>, agents: () => Agent[]): void {
      new Gauge({
        ...define("queue_depth", "Objects waiting for a worker.", "kind"),
        collect() {
          for (const [kind, queue] of Object.entries(queues)) {
            this.set({ kind }, queue.depth);
          }
        },
      });
      new Gauge({
        ...define("agents", "Agents by their Ready condition.", "ready", "reason"),
        collect() {
          this.reset();
          for (const agent of agents()) {
            const { status = "Unknown", reason = "New" } = conditionOf(agent, "Ready") ?? {};
            this.inc({ ready: status, reason });
          }
        },
      });
    },
  };
}

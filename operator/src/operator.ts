import { randomUUID } from "node:crypto";
import { hostname } from "node:os";
import { KubeConfig } from "@kubernetes/client-node";
import type { Logger } from "pino";
import { agentController } from "./agent/controller.ts";
import { observeCluster } from "./cluster.ts";
import type { Config } from "./config.ts";
import { serveHealth } from "./health.ts";
import { Client } from "./kube/client.ts";
import { LeaderElection } from "./kube/leader-election.ts";
import { createMetrics } from "./metrics.ts";
import { organizationController } from "./organization/controller.ts";

/** Runs until `stopped` resolves, and rejects on losing the lease. Either way, the process must then end. */
export async function runOperator(config: Config, log: Logger, stopped: Promise<unknown>): Promise<void> {
  const kubeConfig = new KubeConfig();
  kubeConfig.loadFromDefault();
  const metrics = createMetrics(log);
  const client = new Client(kubeConfig, metrics.countResponse);
  const cluster = observeCluster(client, log);
  const queues = {
    Organization: organizationController(cluster, metrics),
    Agent: agentController(cluster, config, log, metrics),
  };
  metrics.trackState(queues, () => cluster.agents.list());

  // A standby fills its caches too: that makes it ready, which a rolling upgrade waits for, and quick to take over.
  let synced = false;
  const health = await serveHealth(config.http, metrics.registry, () => synced);
  const identity = `${hostname()}_${randomUUID()}`;
  log.info({ address: health.address(), identity }, "started");
  const election = new LeaderElection(client, log, { ...config, identity });
  const elected = cluster.sync().then(async () => {
    synced = true;
    await election.acquire();
    return true;
  });
  if (!(await Promise.race([elected, stopped.then(() => false)]))) {
    return;
  }

  log.info("leading");
  metrics.leader.set(1);
  for (const queue of Object.values(queues)) {
    queue.start();
  }
  const drained = new AbortController();
  stopped.then(() => Promise.all(Object.values(queues).map((queue) => queue.stop()))).then(() => drained.abort());
  await election.hold(drained.signal);
}

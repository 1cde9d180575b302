import type { Logger } from "pino";
import { agentNameOf, namespaceOf } from "../api/agent.ts";
import type { Cluster } from "../cluster.ts";
import type { Config } from "../config.ts";
import { WorkQueue } from "../kube/work-queue.ts";
import type { Metrics } from "../metrics.ts";
import { membersOf } from "../organization/members.ts";
import { CredentialWatches } from "./credential-watches.ts";
import type { Pass } from "./pass.ts";
import { reconcileAgent } from "./reconcile.ts";

const WORKERS = 16;

/** Queues an Agent whenever it, or anything that it depends on or owns, changes. */
export function agentController(cluster: Cluster, config: Config, log: Logger, metrics: Metrics): WorkQueue {
  const queue = new WorkQueue(metrics.observe("Agent", reconcile), WORKERS);
  const credentialWatches = new CredentialWatches(cluster.client, log, queueOwnerOf);
  const children = Object.values(cluster.children);

  function queueOwnerOf(namespace = ""): void {
    const name = agentNameOf(namespace);
    if (name) {
      queue.add(name);
    }
  }

  async function reconcile(name: string) {
    const namespace = namespaceOf(name);
    const agent = cluster.agents.get(name);
    if (!agent) {
      credentialWatches.follow(namespace, []);
      for (const child of children) {
        child.forget(namespace);
      }
      return undefined;
    }
    const organizations = agent.spec.memberships.flatMap(
      ({ organization }) => cluster.organizations.get(organization) ?? [],
    );
    const pass: Pass = { agent, namespace, organizations, cluster, config, credentialWatches, startInputs: [] };
    await reconcileAgent(pass);
    return pass.againInMs ? { againInMs: pass.againInMs } : undefined;
  }

  cluster.agents.onChange((name) => queue.add(name));
  cluster.namespaces.onChange(({ metadata }) => queueOwnerOf(metadata?.name));
  for (const child of children) {
    child.informer.onChange(({ metadata }) => queueOwnerOf(metadata?.namespace));
  }
  cluster.organizations.onChange((name) => {
    for (const member of membersOf(cluster, name)) {
      queue.add(member);
    }
  });
  return queue;
}

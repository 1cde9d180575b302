import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { type Agent, namespaceOf } from "@postroom/operator/api/agent";
import { conditionOf } from "@postroom/operator/conditions";
import { AGENT, CONFIG_MAP, pathOf, SECRET } from "@postroom/operator/kube/resource-types";
import { type Daemon, startDaemon } from "@postroom/testkit/daemon";
import pLimit from "p-limit";
import { checkout } from "../../checkout.ts";
import { interrupted } from "../../interrupt.ts";
import { agentManifest, CONCURRENCY, type Rig } from "./rig.ts";

const GIVE_UP_MS = 600_000;

/** Runs the built operator as its pod would, and waits until it leads. */
export async function startOperator(rig: Rig): Promise<Daemon> {
  let leading = false;
  const operator = startDaemon("the operator", [process.execPath, join(checkout, "operator/dist/operator.mjs")], {
    env: { ...rig.env, HTTP_HOST: "127.0.0.1", HTTP_PORT: "0" },
    onLine(line) {
      leading ||= line.includes('"leading"');
    },
  });
  await operator.untilReady(() => leading);
  return operator;
}

/** Creates the Agents, and returns the seconds until the last one reports that all its objects exist. */
export function createAgents(rig: Rig, names: string[]): Promise<number> {
  return timeUntilDeployed(rig, names, 1, (name) => rig.admin.create(pathOf(AGENT), agentManifest(name)));
}

/** Gives each Agent a Secret and a ConfigMap, as in real use, so that the operator also holds watches for those. */
export async function addCredentials(rig: Rig, names: string[]): Promise<void> {
  const credentials = [
    { secret: "login", as: "env" },
    { configMap: "rules", as: "volume" },
  ];
  await timeUntilDeployed(rig, names, 2, async (name) => {
    const namespace = namespaceOf(name);
    await rig.admin.create(pathOf(SECRET, { namespace }), { metadata: { name: "login" }, stringData: { KEY: name } });
    await rig.admin.create(pathOf(CONFIG_MAP, { namespace }), { metadata: { name: "rules" } });
    await rig.admin.merge(pathOf(AGENT, { name }), { spec: { credentials } });
  });
}

/** The process's resident memory now, and the most that it has ever been. */
export async function memoryOf({ child }: Daemon): Promise<{ nowMiB: number; peakMiB: number }> {
  const status = await readFile(`/proc/${child.pid}/status`, "utf8");
  const read = (field: string) => Math.round(Number(new RegExp(`${field}:\\s+(\\d+)`).exec(status)?.[1]) / 1024);
  return { nowMiB: read("VmRSS"), peakMiB: read("VmHWM") };
}

async function timeUntilDeployed(
  rig: Rig,
  names: string[],
  generation: number,
  change: (name: string) => Promise<unknown>,
): Promise<number> {
  const signal = AbortSignal.any([interrupted, AbortSignal.timeout(GIVE_UP_MS)]);
  const waiting = new Set(names);

  function isLast(agent: Agent): boolean {
    // With no kubelet here, "Starting" is as far as an Agent gets: its Deployment is made.
    const ready = conditionOf(agent, "Ready");
    if (ready?.reason === "Starting" && ready.observedGeneration === generation) {
      waiting.delete(agent.metadata.name);
    }
    return waiting.size === 0;
  }

  async function allDeployed(): Promise<void> {
    // The server may end a watch at any time.
    while (true) {
      const list = await rig.admin.get<{ metadata: { resourceVersion: string }; items: Agent[] }>(pathOf(AGENT), {
        signal,
      });
      if (list.items.some(isLast)) {
        return;
      }
      const query = { resourceVersion: list.metadata.resourceVersion };
      for await (const { object } of await rig.admin.watch<Agent>(pathOf(AGENT), { query, signal })) {
        if (isLast(object)) {
          return;
        }
      }
    }
  }

  const start = performance.now();
  await Promise.all([allDeployed(), pLimit(CONCURRENCY).map(names, change)]);
  return (performance.now() - start) / 1000;
}

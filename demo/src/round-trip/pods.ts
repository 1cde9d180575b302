import { lastLines } from "../cause.ts";
import type { Kubectl } from "../cluster/kubectl.ts";
import { Hopeless, waitFor } from "../wait.ts";

interface ContainerStatus {
  imageID: string;
  restartCount: number;
  state: { waiting?: { reason: string; message?: string }; terminated?: object };
}

export interface Pod {
  metadata: { name: string; namespace: string; uid: string; deletionTimestamp?: string };
  status: {
    phase: string;
    startTime?: string;
    conditions?: { type: string; status: string; message?: string }[];
    containerStatuses?: ContainerStatus[];
  };
}

/** Waits until the pod of that application is ready, passing over the pod that it is replacing. */
export function readyPod(kubectl: Kubectl, namespace: string, application: string, replaced?: Pod): Promise<Pod> {
  return waitFor(`the ${application} pod`, async () => {
    const selector = `--selector=app.kubernetes.io/name=${application}`;
    const { items } = await kubectl.get<{ items: Pod[] }>("pods", "-n", namespace, selector);
    const pod = items.find(({ metadata }) => metadata.uid !== replaced?.metadata.uid && !metadata.deletionTimestamp);
    if (!pod) {
      throw new Error("it has not been created");
    }
    await requireAlive(kubectl, pod);
    const unmet = pod.status.conditions?.filter(({ status }) => status !== "True");
    if (pod.status.phase !== "Running" || unmet?.length) {
      const stuck = pod.status.containerStatuses?.find(({ state }) => state.waiting?.message)?.state.waiting;
      throw new Error(`it is ${pod.status.phase}. ${(stuck ?? unmet?.at(-1))?.message ?? ""}`);
    }
    return pod;
  });
}

/** Ends the wait early if the pod has crashed or cannot get its image. */
async function requireAlive(kubectl: Kubectl, pod: Pod): Promise<void> {
  const { name, namespace } = pod.metadata;
  for (const { state, restartCount } of pod.status.containerStatuses ?? []) {
    if (state.waiting && ["ImagePullBackOff", "InvalidImageName"].includes(state.waiting.reason)) {
      throw new Hopeless(`the node cannot get the image of ${name}: ${state.waiting.message}`);
    }
    if (state.terminated || restartCount > 0) {
      const log = await kubectl.run("logs", "-n", namespace, name, `--previous=${!state.terminated && !state.waiting}`);
      throw new Hopeless(`${name} ended:\n${lastLines(log.stdout, 8)}`);
    }
  }
}

/** The pod's log so far. Throws `Hopeless` if it has crashed. */
export async function logOf(kubectl: Kubectl, { metadata }: Pod): Promise<string> {
  const [pod, log] = await Promise.all([
    kubectl.get<Pod>("pod", "-n", metadata.namespace, metadata.name),
    kubectl.run("logs", "-n", metadata.namespace, metadata.name).nothrow(),
  ]);
  await requireAlive(kubectl, pod);
  if (!log.ok) {
    throw log;
  }
  return log.stdout;
}

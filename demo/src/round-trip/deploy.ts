import type { Cluster } from "../cluster/cluster.ts";
import { type Kubectl, kubectlFor } from "../cluster/kubectl.ts";
import type { Image } from "../images/image.ts";
import type { Evidence } from "./evidence.ts";
import {
  AGENT_RESOURCE,
  agentCondition,
  claimCluster,
  createAgent,
  installOperator,
  requireNoPostroom,
} from "./install.ts";
import { type MailDesk, openMailDesk } from "./mail-desk.ts";
import {
  AGENT_DEPLOYMENT,
  AGENT_NAMESPACE,
  agentCredentials,
  DEMO_NAMESPACE,
  MODEL_URL,
  mailServer,
  scriptedModel,
} from "./manifests.ts";
import { archiveOf } from "./pi-folder.ts";
import { overlayFor, SCRIPTED_MODEL } from "./pi-settings.ts";
import type { Plan } from "./plan.ts";
import { type Pod, readyPod } from "./pods.ts";
import type { Progress } from "./progress.ts";
import { seedVolume } from "./seed.ts";
import type { Result } from "./summary.ts";

/** What every step of a run works with. */
export interface Run {
  plan: Plan;
  progress: Progress;
  evidence: Evidence;
  result: Result;
  cleanup: AsyncDisposableStack;
}

export interface Deployment {
  kubectl: Kubectl;
  images: Record<string, Image>;
  desk: MailDesk;
  pod: Pod;
}

export async function provideImages({ plan, progress, evidence, result }: Run, cluster: Cluster) {
  return progress.step("Build the images and load them", async () => {
    if (cluster.shared) {
      await requireNoPostroom(kubectlFor(cluster.kubeconfig));
    }
    const scripted = plan.model === "scripted" ? (["model"] as const) : [];
    const images = await cluster.provideImages(["operator", "agent", plan.mail, ...scripted]);
    result.images = Object.fromEntries(
      Object.entries(images).map(([name, { reference, digest, built }]) => [name, { reference, digest, built }]),
    );
    await evidence.json("images.json", result.images);
    return images;
  });
}

/** Takes an empty cluster to a running agent. */
export async function deploy(
  run: Run,
  cluster: Cluster,
  images: Awaited<ReturnType<typeof provideImages>>,
): Promise<Deployment> {
  const { plan, progress, result, cleanup } = run;
  const kubectl = kubectlFor(cluster.kubeconfig);
  const scripted = plan.model === "scripted";

  await progress.step("Install the operator's chart", async () => {
    await claimCluster(cluster, cleanup);
    await installOperator(kubectl, images.operator.reference, images.agent.reference);
  });

  // They boot while the next two steps run.
  const servers = `${plan.mail}${scripted ? " and the scripted model" : ""}`;
  await progress.step(`Start ${servers}`, async () => {
    // A namespace admits no pod until it has its default account.
    await kubectl.run("wait", "--for=create", "-n", DEMO_NAMESPACE, "serviceaccount/default", "--timeout=120s");
    const model = scripted ? scriptedModel(images.model.reference) : [];
    await kubectl.create([...mailServer(images[plan.mail].reference, plan.accounts), ...model]);
  });

  await progress.step("Apply the Organization and the Agent", async () => {
    await readyPod(kubectl, DEMO_NAMESPACE, "postroom-operator");
    await createAgent(kubectl, images.agent.reference, plan.pi.bytes);
    await kubectl.create(agentCredentials(plan.accounts, scripted ? SCRIPTED_MODEL : undefined));
  });

  await progress.step("Stream .pi onto the agent's volume", async () => {
    const where = scripted ? { scriptedUrl: MODEL_URL } : { hostName: cluster.hostName };
    const overlay = overlayFor(plan.piSettings, { plantedKey: plan.plantedKey, ...where });
    result.piFiles = await seedVolume(kubectl, images.agent.reference, () => archiveOf(plan.pi, overlay));
  });

  const desk = await progress.step(`Reach ${servers}`, async () => {
    await Promise.all((scripted ? ["mail", "model"] : ["mail"]).map((name) => readyPod(kubectl, DEMO_NAMESPACE, name)));
    return openMailDesk(kubectl, plan.accounts, cleanup);
  });

  const pod = await progress.step("Start the agent", async () => {
    await kubectl.run("patch", AGENT_RESOURCE, "--type=merge", '--patch={"spec":{"suspend":false}}');
    const started = await readyPod(kubectl, AGENT_NAMESPACE, AGENT_DEPLOYMENT);
    await agentCondition(kubectl, "Ready");
    return started;
  });
  return { kubectl, images, desk, pod };
}

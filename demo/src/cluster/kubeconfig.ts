import { writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { causeOf } from "../cause.ts";
import type { BuilderFor } from "../images/builders.ts";
import { buildImages } from "../images/catalog.ts";
import { type Image, referenceIn } from "../images/image.ts";
import { sh } from "../shell.ts";
import { temporaryFolder } from "../temporary-folder.ts";
import { provideKubernetesClients } from "../tools/control-plane.ts";
import type { Cluster } from "./cluster.ts";
import { kubectlFor } from "./kubectl.ts";

export interface ExistingCluster {
  context: string;
  registry: string;
  builderFor: BuilderFor;
}

export async function requireContext(context: string): Promise<void> {
  await provideKubernetesClients();
  const known = (await sh`kubectl config get-contexts --output=name`).stdout.split("\n").filter(Boolean);
  if (!known.includes(context)) {
    throw new Error(`your kubeconfig has no context ${context}. It has: ${known.join(", ") || "none"}`);
  }
}

/** A cluster that someone else runs. Images reach it through a registry. */
export async function connectToCluster({ context, registry, builderFor }: ExistingCluster): Promise<Cluster> {
  await using cleanup = new AsyncDisposableStack();
  // A copy with that context alone, so that switching contexts elsewhere cannot redirect a run in progress.
  const kubeconfig = join(cleanup.use(await temporaryFolder(join(tmpdir(), "postroom-context-"))).path, "kubeconfig");
  const copy = await sh`kubectl config view --minify --flatten --context=${context}`;
  await writeFile(kubeconfig, copy.stdout, { mode: 0o600 });

  const { items } = await kubectlFor(kubeconfig)
    .get<{ items: Node[] }>("nodes", "--request-timeout=20s")
    .catch((error) => {
      throw new Error(`the cluster of context ${context} did not list its nodes: ${causeOf(error).split("\n").at(-1)}`);
    });
  const builder = await builderFor(platformOf(items));

  const open = cleanup.move();
  return {
    kubeconfig,
    shared: true,
    async provideImages(names) {
      const built: Image[] = [];
      const images = await buildImages(names, builder, async (image) => {
        built.push(image);
        return { ...image, reference: referenceIn(registry, image) };
      });
      await builder.push(built, registry).catch((error) => {
        throw new Error(`could not push to ${registry}: ${causeOf(error)}`);
      });
      return images;
    },
    logs: async () => ({}),
    [Symbol.asyncDispose]: () => open.disposeAsync(),
  };
}

interface Node {
  spec: { unschedulable?: boolean; taints?: { effect: string }[] };
  status: { nodeInfo: { operatingSystem: string; architecture: string } };
}

/** The one platform of the nodes on which the demo's pods could land. */
export function platformOf(nodes: Node[]): string {
  const open = nodes.filter(
    ({ spec }) => !spec.unschedulable && !spec.taints?.some(({ effect }) => /^No/.test(effect)),
  );
  const platforms = new Set(
    open.map(({ status: { nodeInfo } }) => `${nodeInfo.operatingSystem}/${nodeInfo.architecture}`),
  );
  const [platform] = platforms;
  if (platforms.size > 1 || !platform?.startsWith("linux/")) {
    throw new Error(
      `the demo needs untainted nodes of one Linux platform, and this cluster has ${[...platforms].join(" and ") || "none"}`,
    );
  }
  return platform;
}

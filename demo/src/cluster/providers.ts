import { type BuilderKind, chooseBuilder } from "../images/builders.ts";
import { parseRegistry } from "../images/registry.ts";
import type { Cluster } from "./cluster.ts";
import { connectToCluster, requireContext } from "./kubeconfig.ts";
import { requireLocalCluster } from "./local/requirements.ts";
import { startLocalCluster } from "./local.ts";
import { requireMicrovm, startMicrovmCluster } from "./microvm.ts";

export const CLUSTER_KINDS = ["local", "microvm", "kubeconfig"] as const;

export interface ClusterChoice {
  cluster: (typeof CLUSTER_KINDS)[number];
  context?: string;
  registry?: string;
  builder?: BuilderKind;
}

/** Checks at once that the choice can work here, and returns the slow part: starting or reaching the cluster. */
export async function prepareCluster(
  { cluster, context, registry, builder }: ClusterChoice,
  { egress }: { egress: boolean },
): Promise<() => Promise<Cluster>> {
  if (cluster !== "kubeconfig" && (context ?? registry) !== undefined) {
    throw new Error("--context and --registry go with --cluster kubeconfig");
  }
  switch (cluster) {
    case "local":
      if (builder === "docker") {
        throw new Error("the local cluster builds with buildah; --builder goes with the other clusters");
      }
      await requireLocalCluster(egress);
      return () => startLocalCluster({ egress });
    case "microvm":
      requireMicrovm();
      return () => startMicrovmCluster(chooseBuilder(builder));
    case "kubeconfig": {
      if (!context || !registry) {
        throw new Error(
          "--cluster kubeconfig needs --context NAME, because it never assumes the current one, " +
            "and --registry HOST[/PATH], to which you can push and from which the nodes can pull",
        );
      }
      const target = { context, registry: parseRegistry(registry), builderFor: chooseBuilder(builder) };
      await requireContext(context);
      return () => connectToCluster(target);
    }
  }
}

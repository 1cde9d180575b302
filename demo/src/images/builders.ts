import { existsSync } from "node:fs";
import { isOnPath } from "../shell.ts";
import { buildah } from "./buildah.ts";
import { docker } from "./docker.ts";
import { type Builder, HOST_PLATFORM } from "./image.ts";

export type BuilderKind = "buildah" | "docker";

/** Gives a builder for the platform of a cluster's nodes, which is known only once the cluster answers. */
export type BuilderFor = (platform: string) => Promise<Builder>;

export function chooseBuilder(asked: BuilderKind | undefined): BuilderFor {
  const hasBuildah = existsSync("/etc/debian_version") || isOnPath("buildah");
  return async (platform) => {
    const buildahFits = process.platform === "linux" && platform === HOST_PLATFORM;
    if (asked === "buildah" && !buildahFits) {
      throw new Error(`the nodes are ${platform}, and buildah builds only for its own machine: use --builder docker`);
    }
    return asked === "buildah" || (!asked && hasBuildah && buildahFits) ? buildah() : docker(platform);
  };
}

import { posix } from "node:path";
import { stringify } from "yaml";
import type { Agent } from "../api/agent.ts";
import type { Catalog } from "../api/organization.ts";
import { met, type Outcome } from "../conditions.ts";
import * as manifests from "./manifests.ts";
import { PATHS } from "./names.ts";
import type { Pass } from "./pass.ts";

/** Writes the Outfitter settings that name the profile and the catalogs. Outfitter fetches those, in the pod. */
export async function ensureSettings(pass: Pass): Promise<Outcome> {
  const { agent, namespace, organizations, cluster } = pass;
  const catalogs = organizations.flatMap(({ spec }) => spec.agentCatalogs);
  const settings = renderSettings(agent.spec.profile, catalogs, PATHS.home);
  await cluster.children.settings.ensureOrReplace(namespace, manifests.settings(agent, settings));
  pass.startInputs.push(settings);
  return met("Ready", `Catalogs: ${catalogs.map(({ name }) => name).join(", ") || "only the image's own"}.`);
}

export function renderSettings(profile: Agent["spec"]["profile"], catalogs: Catalog[], home: string): string {
  return stringify({
    default_agent: profile.agent,
    default_harness: profile.harness,
    cache_directory: `${home}/.cache/outfitter`,
    sources: catalogs.map((catalog) => toSource(catalog, home)),
  });
}

function toSource({ github, uri, localPath, revision, path }: Catalog, home: string) {
  if (localPath) {
    return { path: posix.resolve(home, localPath, path ?? "") };
  }
  // Outfitter takes only lower case for a commit, and refuses an empty path.
  return { github, uri, ref: revision?.toLowerCase(), path: path || undefined };
}

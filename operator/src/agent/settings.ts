import { posix } from "node:path";
import { stringify } from "yaml";
import type { Catalog } from "../api/organization.ts";
import { met, type Outcome } from "../conditions.ts";
import { labelled, PATHS } from "./names.ts";
import type { Pass } from "./pass.ts";

export const SETTINGS_FILE = "settings.yml";

/** Writes the Outfitter settings that name the profile and the catalogs. Outfitter fetches those, in the pod. */
export async function ensureSettings({
  agent,
  namespace,
  organizations,
  cluster,
  startInputs,
}: Pass): Promise<Outcome> {
  const catalogs = organizations.flatMap(({ spec }) => spec.agentCatalogs);
  const settings = stringify({
    default_agent: agent.spec.profile.agent,
    default_harness: agent.spec.profile.harness,
    cache_directory: `${PATHS.home}/.cache/outfitter`,
    sources: catalogs.map(toSource),
  });
  const configMap = { metadata: labelled(agent), data: { [SETTINGS_FILE]: settings } };
  await cluster.children.settings.ensureOrReplace(namespace, configMap);
  startInputs.push(settings);
  return met("Ready", `Catalogs: ${catalogs.map(({ name }) => name).join(", ") || "only the image's own"}.`);
}

function toSource({ github, uri, localPath, revision, path }: Catalog) {
  if (localPath) {
    return { path: posix.resolve(PATHS.home, localPath, path ?? "") };
  }
  // Outfitter takes only lower case for a commit, and refuses an empty path.
  return { github, uri, ref: revision?.toLowerCase(), path: path || undefined };
}

import { met, type Outcome, unmet } from "../conditions.ts";
import type { Pass } from "./pass.ts";
import { checkStorage } from "./storage.ts";

/** Decides whether the Agent can be given what it asks for. It makes nothing. */
export function accept(pass: Pass): Outcome {
  const { agent, namespace, cluster } = pass;
  const claims = { volume: cluster.children.volume.get(namespace), nixStore: cluster.children.nixStore.get(namespace) };
  return (
    checkMemberships(pass) ??
    checkImage(pass) ??
    checkStorage(agent.spec.workspace, claims) ??
    met("Accepted", "The spec is valid.")
  );
}

function checkMemberships({ agent, organizations }: Pass): Outcome | undefined {
  for (const { organization: name, projects = [] } of agent.spec.memberships) {
    const organization = organizations.find(({ metadata }) => metadata.name === name);
    if (!organization) {
      return unmet(
        "OrganizationNotFound",
        `There is no Organization "${name}". Create it, or correct spec.memberships.`,
      );
    }
    // An Organization that is being deleted keeps serving the Agents that it has.
    if (organization.metadata.deletionTimestamp && !agent.status?.namespace) {
      return unmet("OrganizationDeleting", `Organization "${name}" is being deleted and takes no new Agents.`);
    }
    const unknown = projects.filter((project) => !organization.spec.projects.some((known) => known.name === project));
    if (unknown.length > 0) {
      return unmet("ProjectNotFound", `Organization "${name}" has no project named ${unknown.join(" or ")}.`);
    }
  }
  return undefined;
}

function checkImage({ agent, config }: Pass): Outcome | undefined {
  if (agent.spec.image || config.agentImage) {
    return undefined;
  }
  return unmet("ImageNotSet", "Set spec.image, or the chart's agent.image as a default for all Agents.");
}

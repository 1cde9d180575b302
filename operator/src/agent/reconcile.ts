import { FINALIZER } from "../api/group.ts";
import { met, type Outcome, unmet } from "../conditions.ts";
import { ApiError, hasCode } from "../kube/client.ts";
import { accept } from "./acceptance.ts";
import { awaitCredentials } from "./credentials.ts";
import { ensureNamespace } from "./namespace.ts";
import type { Pass } from "./pass.ts";
import { retire } from "./retirement.ts";
import { ensureSettings } from "./settings.ts";
import { ensureWorkload, stopIfSuspended } from "./workload.ts";
import { ensureWorkspace } from "./workspace.ts";

const STOP_CHECK_MS = 1000;

/** Each condition, with the step that sets it. A step runs only if all before it succeeded. */
const STEPS: Record<string, (pass: Pass) => Outcome | Promise<Outcome>> = {
  Accepted: accept,
  NamespaceReady: ensureNamespace,
  WorkspaceReady: ensureWorkspace,
  CredentialsReady: awaitCredentials,
  OutfitterSettingsReady: ensureSettings,
  WorkloadReady: ensureWorkload,
};

export async function reconcileAgent(pass: Pass): Promise<void> {
  const { agent, cluster } = pass;
  if (agent.metadata.deletionTimestamp) {
    return finalize(pass);
  }
  await cluster.agents.addFinalizer(agent);
  await stopIfSuspended(pass);

  const outcomes: Record<string, Outcome> = {};
  let obstacle: { condition: string; outcome: Outcome } | undefined;
  let refusal: ApiError | undefined;
  for (const [condition, step] of Object.entries(STEPS)) {
    if (obstacle) {
      outcomes[condition] = { status: "Unknown", reason: "Waiting", message: `Waiting for ${obstacle.condition}.` };
      continue;
    }
    let outcome: Outcome;
    try {
      outcome = await step(pass);
    } catch (error) {
      refusal = asRefusal(error);
      outcome = unmet("RequestRefused", refusal.message);
    }
    outcomes[condition] = outcome;
    obstacle = outcome.status === "True" ? undefined : { condition, outcome };
  }

  const Ready = obstacle?.outcome ?? met("Running", "The agent is running.");
  const fields = outcomes.NamespaceReady?.status === "True" ? { namespace: pass.namespace } : {};
  await cluster.agents.report(agent, { ...outcomes, Ready }, fields);
  if (refusal) {
    throw refusal;
  }
}

async function finalize(pass: Pass): Promise<void> {
  const { agent, namespace, cluster } = pass;
  pass.credentialWatches.follow(namespace, []);
  if (!agent.metadata.finalizers.includes(FINALIZER)) {
    return;
  }
  const remaining = await retire(pass).catch(async (error) => {
    await cluster.agents.report(agent, { Ready: unmet("RequestRefused", asRefusal(error).message) });
    throw error;
  });
  if (remaining.length === 0) {
    return cluster.agents.removeFinalizer(agent);
  }
  pass.againInMs = STOP_CHECK_MS;
  const message = `Waiting for these to go from namespace ${namespace}: ${remaining.join(", ")}.`;
  await cluster.agents.report(agent, { Ready: unmet("Stopping", message) });
}

/** A refusal belongs in the status. A lost race, a stale token or a busy or absent server says nothing about the Agent. */
function asRefusal(error: unknown): ApiError {
  if (hasCode(error, 401, 409, 429, 502, 503, 504) || !(error instanceof ApiError)) {
    throw error;
  }
  return error;
}

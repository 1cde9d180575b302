import type { Condition, Resource } from "./api/fields.ts";

/** What a step found. */
export type Outcome = Pick<Condition, "status" | "reason" | "message">;

const MAX_MESSAGE_LENGTH = 1024;

export function met(reason: string, message: string): Outcome {
  return { status: "True", reason, message };
}

export function unmet(reason: string, message: string): Outcome {
  return { status: "False", reason, message: message.slice(0, MAX_MESSAGE_LENGTH) };
}

/** The conditions for these outcomes, in their order. Each keeps its transition time while its status stays. */
export function toConditions(resource: Resource, outcomes: Record<string, Outcome>, now: Date): Condition[] {
  return Object.entries(outcomes).map(([type, outcome]) => {
    const previous = conditionOf(resource, type);
    const lastTransitionTime =
      previous?.status === outcome.status ? previous.lastTransitionTime : now.toISOString().replace(/\.\d+/, "");
    return { type, ...outcome, observedGeneration: resource.metadata.generation, lastTransitionTime };
  });
}

export function conditionOf(resource: Resource, type: string): Condition | undefined {
  return resource.status?.conditions?.find((condition) => condition.type === type);
}

import { z } from "zod";

/** A DNS label. */
export function label(maxLength = 63): z.ZodString {
  return z
    .string()
    .max(maxLength)
    .regex(/^[a-z0-9]([-a-z0-9]*[a-z0-9])?$/);
}

/** A DNS subdomain, which is what most Kubernetes objects have for a name. */
export const ObjectName = z
  .string()
  .max(253)
  .regex(/^[a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*$/);

/** Schema metadata for rules that the API server checks, given as a message and its CEL expression. */
export function rules(expressions: Record<string, string>) {
  return { "x-kubernetes-validations": Object.entries(expressions).map(([message, rule]) => ({ rule, message })) };
}

/** Schema metadata for a list in which no two items have the same `key`. */
export function uniqueBy(key: string) {
  return { "x-kubernetes-list-type": "map", "x-kubernetes-list-map-keys": [key] };
}

export const Metadata = z.object({
  name: z.string(),
  uid: z.string(),
  resourceVersion: z.string(),
  generation: z.int(),
  finalizers: z.array(z.string()).default([]),
  deletionTimestamp: z.string().optional(),
});

export const Condition = z.object({
  type: z.string(),
  status: z.enum(["True", "False", "Unknown"]),
  reason: z.string(),
  message: z.string(),
  observedGeneration: z.int(),
  lastTransitionTime: z.string().meta({ format: "date-time" }),
});
export type Condition = z.infer<typeof Condition>;

export const Status = z.object({
  observedGeneration: z.int().optional(),
  // Not keyed by type: there is one writer, and tracking who owns each entry would slow every write.
  conditions: z.array(Condition).optional(),
});
export type Status = z.infer<typeof Status>;

/** What Agents and Organizations have in common. */
export interface Resource {
  metadata: z.infer<typeof Metadata>;
  status?: Status;
}

import { stringify } from "yaml";
import { z } from "zod";
import { AGENT, ORGANIZATION, type ResourceType } from "../kube/resource-types.ts";
import { Agent } from "./agent.ts";
import { rules } from "./fields.ts";
import { GROUP, VERSION } from "./group.ts";
import { Organization } from "./organization.ts";

interface Definition {
  type: ResourceType;
  description: string;
  schema: z.ZodObject;
  maxNameLength: number;
  columns: { name: string; type: string; jsonPath: string; priority?: number }[];
}

const READY = '.status.conditions[?(@.type=="Ready")]';
const STATE_COLUMNS = [
  { name: "Ready", type: "string", jsonPath: `${READY}.status` },
  { name: "Reason", type: "string", jsonPath: `${READY}.reason` },
  { name: "Age", type: "date", jsonPath: ".metadata.creationTimestamp" },
  { name: "Message", type: "string", jsonPath: `${READY}.message`, priority: 1 },
];

const DEFINITIONS: Definition[] = [
  {
    type: ORGANIZATION,
    description: "A group of Agents, with the catalogs that supply their profiles.",
    schema: Organization,
    maxNameLength: 63,
    columns: [{ name: "Display name", type: "string", jsonPath: ".spec.displayName" }, ...STATE_COLUMNS],
  },
  {
    type: AGENT,
    description: "One resident agent, in a namespace of its own.",
    schema: Agent,
    // With its prefix, the name must still be a namespace's.
    maxNameLength: 57,
    columns: [
      { name: "Organization", type: "string", jsonPath: ".spec.memberships[0].organization" },
      { name: "Profile", type: "string", jsonPath: ".spec.profile.agent" },
      { name: "Suspended", type: "boolean", jsonPath: ".spec.suspend" },
      ...STATE_COLUMNS,
    ],
  },
];

/** The chart's CRD template. */
export function renderCrds(): string {
  const documents = DEFINITIONS.map((definition) =>
    stringify(crd(definition), { aliasDuplicateObjects: false, lineWidth: 0 }),
  );
  return ["# Generated from src/api by `pnpm --filter @postroom/operator crds`.\n", ...documents].join("---\n");
}

function crd({ type, description, schema, maxNameLength, columns }: Definition) {
  const { properties, required } = structuralSchema(schema.omit({ metadata: true }));
  const openAPIV3Schema = {
    type: "object",
    description,
    required,
    properties: {
      apiVersion: { type: "string" },
      kind: { type: "string" },
      metadata: { type: "object" },
      ...properties,
    },
    ...rules({
      [`the name must have at most ${maxNameLength} characters and no dots`]: `self.metadata.name.size() <= ${maxNameLength} && !self.metadata.name.contains('.')`,
    }),
  };
  return {
    apiVersion: "apiextensions.k8s.io/v1",
    kind: "CustomResourceDefinition",
    // Without the annotation, uninstalling the chart would delete every Agent.
    metadata: { name: `${type.plural}.${GROUP}`, annotations: { "helm.sh/resource-policy": "keep" } },
    spec: {
      group: GROUP,
      scope: "Cluster",
      names: { kind: type.kind, plural: type.plural, singular: type.kind.toLowerCase(), categories: ["postroom"] },
      versions: [
        {
          name: VERSION,
          served: true,
          storage: true,
          subresources: { status: {} },
          additionalPrinterColumns: columns,
          schema: { openAPIV3Schema },
        },
      ],
    },
  };
}

function structuralSchema(schema: z.ZodType) {
  return z.toJSONSchema(schema, {
    target: "openapi-3.0",
    io: "input",
    override({ jsonSchema }) {
      if (jsonSchema["x-kubernetes-int-or-string"]) {
        // Kubernetes accepts this one union, spelled exactly so.
        jsonSchema.anyOf = [{ type: "integer" }, { type: "string" }];
      }
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) {
        delete jsonSchema.minimum;
        delete jsonSchema.maximum;
      }
    },
  });
}

import { jsonSchema } from "@postroom/core/json-schema";
import { argumentsOf, OPERATION_LIST, type Operation } from "./operations.ts";

const json = (schema: object) => ({ content: { "application/json": { schema } } });
const named = (name: string) => json({ $ref: `#/components/schemas/${name}` });
const problem = (description: string) => ({ description, ...named("Problem") });

const header = (name: string, description: string) => ({
  name,
  in: "header",
  required: true,
  description,
  schema: { type: "string" },
});

const WEBHOOK = {
  operationId: "postMessage",
  tags: ["webhook"],
  summary: "Route a message, and return its receipt.",
  description: "The receipt's message_id is the envelope's, after `wh_`, the key's name and a colon.",
  security: [{ signature: [] }],
  parameters: [
    header("webhook-id", "Any id for this delivery."),
    header("webhook-timestamp", "Seconds since 1970, within five minutes of the server's clock."),
  ],
  requestBody: { required: true, ...named("MessageEnvelope") },
  responses: {
    200: { description: "The message was routed before, and this is its first receipt.", ...named("Receipt") },
    201: { description: "The message is routed and on disk.", ...named("Receipt") },
    400: problem("The body is not an envelope."),
    401: problem("No key signed the request, or its timestamp is out of range."),
    403: problem("The key may not speak for this sender."),
    409: problem("The key has used this message_id for other content."),
    413: problem("The body is over 1 MiB."),
    429: {
      ...problem("The key is over its rate."),
      headers: { "Retry-After": { description: "Seconds to wait.", schema: { type: "integer" } } },
    },
  },
};

/** The webhook and the owner's API, as OpenAPI 3.1. */
export function describeApi(): object {
  const { MessageEnvelope, Receipt } = jsonSchema().$defs;
  const operations = OPERATION_LIST.map(([name, operation]) => [`/api/${name}`, describeOperation(name, operation)]);
  const changes = ownerRoute("changes", "Give a mark that differs whenever the ledger has been written to.");
  return {
    openapi: "3.1.0",
    info: { title: "Postroom", version: "1", license: { name: "Apache-2.0", identifier: "Apache-2.0" } },
    servers: [{ url: "http://127.0.0.1:8080" }],
    paths: { "/v1/messages": { post: WEBHOOK }, "/api/changes": { get: changes }, ...Object.fromEntries(operations) },
    components: {
      schemas: {
        MessageEnvelope,
        Receipt,
        Problem: { type: "object", properties: { error: { type: "string" } }, required: ["error"] },
      },
      responses: { Problem: problem("What was wrong, in a sentence.") },
      securitySchemes: {
        token: { type: "http", scheme: "bearer", description: "The console's token. Accepted on loopback only." },
        signature: {
          type: "apiKey",
          in: "header",
          name: "webhook-signature",
          description: "Standard Webhooks: `v1,` and the base64 HMAC-SHA256 of `id.timestamp.body`.",
        },
      },
    },
  };
}

function describeOperation(name: string, operation: Operation): object {
  const route = ownerRoute(name, operation.description);
  const inputs = argumentsOf(operation);
  if (operation.kind !== "action") {
    return { get: { ...route, parameters: inputs.map((input) => ({ ...input, in: "query" })) } };
  }
  const schema = {
    type: "object",
    properties: Object.fromEntries(inputs.map((input) => [input.name, input.schema])),
    required: inputs.filter((input) => input.required).map((input) => input.name),
    additionalProperties: false,
  };
  return { post: { ...route, requestBody: { required: true, ...json(schema) } } };
}

function ownerRoute(name: string, summary: string): object {
  return {
    operationId: name,
    tags: ["owner"],
    summary,
    security: [{ token: [] }],
    responses: {
      200: { description: "The result.", ...json({ type: "object" }) },
      "4XX": { $ref: "#/components/responses/Problem" },
    },
  };
}

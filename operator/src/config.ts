import { z } from "zod";

const Environment = z.object({
  OPERATOR_NAME: z.string().min(1),
  OPERATOR_NAMESPACE: z.string().min(1),
  AGENT_IMAGE: z.string().default(""),
  AGENT_IMAGE_PULL_SECRETS: z.string().default(""),
  AGENT_POD_SECURITY: z.enum(["baseline", "restricted"]).default("baseline"),
  LEASE_SECONDS: z.coerce.number().int().min(2).default(30),
  LOG_LEVEL: z.enum(["debug", "info", "warn", "error"]).default("info"),
  HTTP_HOST: z.string().optional(),
  HTTP_PORT: z.coerce.number().int().default(8080),
});

export type Config = ReturnType<typeof readConfig>;

/** Reads the variables that the chart sets. */
export function readConfig(env: NodeJS.ProcessEnv) {
  const { data, error } = Environment.safeParse(env);
  if (error) {
    throw new Error(`the environment is not valid:\n${z.prettifyError(error)}`);
  }
  return {
    /** Names the operator's ServiceAccount and its Lease. */
    name: data.OPERATOR_NAME,
    namespace: data.OPERATOR_NAMESPACE,
    /** The ClusterRole that the operator binds to itself in each agent's namespace. */
    workspaceRole: `${data.OPERATOR_NAME}-workspace`,
    agentImage: data.AGENT_IMAGE,
    imagePullSecrets: data.AGENT_IMAGE_PULL_SECRETS.split(",").filter(Boolean),
    podSecurity: data.AGENT_POD_SECURITY,
    leaseSeconds: data.LEASE_SECONDS,
    logLevel: data.LOG_LEVEL,
    http: { host: data.HTTP_HOST, port: data.HTTP_PORT },
  };
}

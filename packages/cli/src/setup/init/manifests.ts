import { join } from "node:path";
import { dump } from "js-yaml";
import { isLoopback } from "../checks/login.ts";
import { type Finding, warning } from "../finding.ts";
import type { Variables } from "../secrets.ts";
import { type Destination, type Setup, shellWord } from "./destination.ts";

const API_VERSION = "postroom.dev/v1alpha1";
/** With `agent-` before it, the name must make a namespace. */
const AGENT_NAME = /^[a-z\d]([a-z\d-]{0,55}[a-z\d])?$/;

/** The Agent is a file of its own because it is applied first: the rest lives in the namespace that it is given. */
export function manifests(folder: string, name: string): Destination {
  if (!AGENT_NAME.test(name)) throw new Error("--name takes up to 57 lower-case letters, digits and inner hyphens.");
  const paths = ["agent.yaml", "settings.yaml", "secrets.yaml"].map((file) => join(folder, file));
  const [agentFile, settingsFile, secretsFile] = paths.map(shellWord);
  return {
    paths,
    texts: (setup) => [agent(name, setup), settings(name, setup), secrets(name, setup)],
    warnings,
    nextSteps: [
      `kubectl apply -f ${agentFile}`,
      `kubectl wait agent/${name} --for=condition=WorkspaceReady`,
      `kubectl apply --server-side -f ${settingsFile} -f ${secretsFile}`,
    ],
  };
}

const hasKey = ({ model }: Setup) => Object.keys(model.key).length > 0;

function agent(name: string, setup: Setup): string {
  const spec = {
    memberships: [{ organization: name }],
    profile: { agent: "researcher" },
    credentials: [
      { secret: "mail-login", as: "env" },
      ...(hasKey(setup) ? [{ secret: "model-key", as: "env" }] : []),
      { configMap: "runtime", as: "env" },
      { configMap: "policy", as: "volume" },
    ],
    readinessProbe: { port: 8080, path: "/readyz" },
    workspace: { volume: { size: "5Gi" } },
  };
  return documents("Apply this first, on a cluster that runs the Postroom operator.", [
    { apiVersion: API_VERSION, kind: "Organization", metadata: { name }, spec: { displayName: name } },
    { apiVersion: API_VERSION, kind: "Agent", metadata: { name }, spec },
  ]);
}

function settings(name: string, { account, model, policy }: Setup): string {
  const runtime = {
    XIN_SESSION_URL: account.XIN_SESSION_URL,
    XIN_TRUST_REDIRECT_HOSTS: account.XIN_TRUST_REDIRECT_HOSTS,
    POSTROOM_MODEL: model.name,
    POSTROOM_POLICY: "/var/run/agent/configmaps/policy/policy.yaml",
  };
  return documents("Apply this once the operator has made the namespace. In a pod, a direct contact gets a shell.", [
    { ...header("ConfigMap", "runtime", name), data: defined(runtime) },
    { ...header("ConfigMap", "policy", name), data: { "policy.yaml": policy } },
  ]);
}

function secrets(name: string, setup: Setup): string {
  const { XIN_TOKEN, XIN_BASIC_USER, XIN_BASIC_PASS } = setup.account;
  return documents("Keep this file out of Git, and delete it once it is applied.", [
    { ...header("Secret", "mail-login", name), stringData: defined({ XIN_TOKEN, XIN_BASIC_USER, XIN_BASIC_PASS }) },
    ...(hasKey(setup) ? [{ ...header("Secret", "model-key", name), stringData: setup.model.key }] : []),
  ]);
}

function warnings(setup: Setup): Finding[] {
  const url = setup.account.XIN_SESSION_URL ?? "";
  const seed = "Copy ~/.pi onto the agent's volume, as docs/kubernetes.md shows under Seeding .pi.";
  return [
    isLoopback(url) && warning(`A pod cannot reach ${url}.`, "Change XIN_SESSION_URL in settings.yaml."),
    !hasKey(setup) && warning(`The manifests hold no key for ${setup.model.name}, which is set up in Pi.`, seed),
  ].filter((finding) => finding !== false);
}

function header(kind: string, name: string, agentName: string): object {
  return { apiVersion: "v1", kind, metadata: { name, namespace: `agent-${agentName}` } };
}

function defined(variables: Variables): Variables {
  return Object.fromEntries(Object.entries(variables).filter(([, value]) => value));
}

function documents(comment: string, objects: object[]): string {
  return `# ${comment}\n${objects.map((object) => dump(object, { lineWidth: -1 })).join("---\n")}`;
}

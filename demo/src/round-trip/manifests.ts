import { AUTHSERV_ID, DEMO_USER, RESEARCHER } from "@postroom/testkit/mail-server";
import { stringify } from "yaml";

/** Holds the operator, the mail server and the scripted model. */
export const DEMO_NAMESPACE = "postroom-demo";
export const RELEASE = "postroom-demo";
export const ORGANIZATION = "outfitter";
export const AGENT = "researcher";
export const AGENT_NAMESPACE = `agent-${AGENT}`;
export const AGENT_DEPLOYMENT = "agent-runtime";
export const SEED_POD = "pi-seed";

/** The agent's HOME, where its volume is mounted. */
export const WORKSPACE = "/workspace";

export const MAIL_PORTS = { jmap: 8080, status: 8081 };
export const MAIL_URL = `http://mail.${DEMO_NAMESPACE}.svc:${MAIL_PORTS.jmap}`;
const MODEL_PORT = 8080;
export const MODEL_URL = `http://model.${DEMO_NAMESPACE}.svc:${MODEL_PORT}/v1`;

const API_VERSION = "postroom.dev/v1alpha1";

/** Passwords by address. */
export type Accounts = Record<string, string>;

export function demoNamespace(): object {
  return { apiVersion: "v1", kind: "Namespace", metadata: { name: DEMO_NAMESPACE } };
}

export function mailServer(image: string, accounts: Accounts): object[] {
  const secret = {
    apiVersion: "v1",
    kind: "Secret",
    metadata: { name: "mail", namespace: DEMO_NAMESPACE },
    stringData: { ACCOUNTS: JSON.stringify(accounts) },
  };
  const container = {
    image,
    env: [{ name: "PUBLIC_URL", value: MAIL_URL }],
    envFrom: [{ secretRef: { name: "mail" } }],
    readinessProbe: { httpGet: { port: MAIL_PORTS.status, path: "/readyz" }, periodSeconds: 1, timeoutSeconds: 10 },
  };
  return [secret, ...server("mail", MAIL_PORTS.jmap, container)];
}

export function scriptedModel(image: string): object[] {
  const readinessProbe = { httpGet: { port: MODEL_PORT, path: "/v1/models" }, periodSeconds: 1, timeoutSeconds: 10 };
  return server("model", MODEL_PORT, { image, readinessProbe });
}

/** A bare pod that never restarts: a mail server that came back empty would make every count meaningless. */
function server(name: string, port: number, container: object): object[] {
  const metadata = { name, namespace: DEMO_NAMESPACE, labels: { "app.kubernetes.io/name": name } };
  return [
    { apiVersion: "v1", kind: "Pod", metadata, spec: restrictedPod({ name, ...container }) },
    { apiVersion: "v1", kind: "Service", metadata, spec: { selector: metadata.labels, ports: [{ port }] } },
  ];
}

export function organization(): object {
  return {
    apiVersion: API_VERSION,
    kind: "Organization",
    metadata: { name: ORGANIZATION },
    spec: { displayName: "Outfitter" },
  };
}

/** Suspended, so that its volume can be filled before anything runs on it. */
export function agent(image: string, piBytes: number): object {
  return {
    apiVersion: API_VERSION,
    kind: "Agent",
    metadata: { name: AGENT },
    spec: {
      memberships: [{ organization: ORGANIZATION }],
      profile: { agent: AGENT, harness: "pi" },
      image,
      credentials: [
        { secret: "mail-login", as: "env" },
        { configMap: "runtime", as: "env" },
        { configMap: "policy", as: "volume" },
      ],
      workspace: { volume: { size: `${1 + Math.round(piBytes / 2 ** 30)}Gi` } },
      readinessProbe: { port: 8080, path: "/readyz" },
      suspend: true,
      deletionPolicy: "Delete",
    },
  };
}

export function agentCredentials(accounts: Accounts, model: string | undefined): object[] {
  const named = (kind: string, name: string) => ({
    apiVersion: "v1",
    kind,
    metadata: { name, namespace: AGENT_NAMESPACE },
  });
  const policy = {
    known_contacts: { [DEMO_USER]: "direct" },
    mail: { authserv_id: AUTHSERV_ID },
    // A real model might score the stranger's mail as urgent, and the run expects it in the digest.
    classifier: { daily_calls: 0 },
  };
  const runtime = {
    XIN_BASE_URL: MAIL_URL,
    POSTROOM_POLICY: "/var/run/agent/configmaps/policy/policy.yaml",
    POSTROOM_OUT: `${WORKSPACE}/.postroom`,
    POSTROOM_MODEL: model,
  };
  return [
    {
      ...named("Secret", "mail-login"),
      stringData: { XIN_BASIC_USER: RESEARCHER, XIN_BASIC_PASS: accounts[RESEARCHER] },
    },
    { ...named("ConfigMap", "runtime"), data: runtime },
    { ...named("ConfigMap", "policy"), data: { "policy.yaml": stringify(policy) } },
  ];
}

export function seedPod(image: string): object {
  const container = {
    name: "seed",
    image,
    command: ["bash", "-c", "trap exit TERM; sleep 3600 & wait"],
    volumeMounts: [{ name: "workspace", mountPath: WORKSPACE }],
  };
  return {
    apiVersion: "v1",
    kind: "Pod",
    metadata: { name: SEED_POD, namespace: AGENT_NAMESPACE, labels: { "app.kubernetes.io/name": SEED_POD } },
    spec: {
      ...restrictedPod(container),
      volumes: [{ name: "workspace", persistentVolumeClaim: { claimName: "agent-workspace" } }],
    },
  };
}

function restrictedPod(container: object): object {
  const user = { runAsNonRoot: true, runAsUser: 1000, runAsGroup: 1000, fsGroup: 1000 };
  return {
    restartPolicy: "Never",
    automountServiceAccountToken: false,
    enableServiceLinks: false,
    terminationGracePeriodSeconds: 2,
    securityContext: { ...user, seccompProfile: { type: "RuntimeDefault" } },
    containers: [
      { ...container, securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: ["ALL"] } } },
    ],
  };
}

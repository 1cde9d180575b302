import { fileURLToPath } from "node:url";
import { KubeConfig } from "@kubernetes/client-node";
import { startApiServer } from "@postroom/testkit/api-server";
import { podEnvironment } from "@postroom/testkit/api-server-pod";
import { startDaemon } from "@postroom/testkit/daemon";
import { expect, vi } from "vitest";
import { Client, unless } from "../../src/kube/client.ts";
import { AGENT, DEPLOYMENT, ORGANIZATION, pathOf, SECRET } from "../../src/kube/resource-types.ts";
import { startRelay } from "./relay.ts";

export const CHART = fileURLToPath(new URL("../../chart", import.meta.url));
export const RELEASE = { namespace: "postroom-system", name: "postroom-operator" };
const BUNDLE = fileURLToPath(new URL("../../dist/operator.mjs", import.meta.url));

export type Installation = Awaited<ReturnType<typeof install>>;

/** A real API server with the chart installed, and the Organization `acme`. */
export async function install() {
  await using stack = new AsyncDisposableStack();
  const server = stack.use(await startApiServer());
  const relay = stack.use(await startRelay(server));
  const helm = (...args: string[]) => server.run("helm", [...args, "--namespace", RELEASE.namespace]);
  const kubectl = (...args: string[]) => server.run("kubectl", args);
  await helm("install", "postroom", CHART, "--create-namespace", "--set=image=operator:1,agent.image=agent:1");
  await kubectl("wait", "--for=condition=Established", "--timeout=60s", "crd", "--all");
  const config = new KubeConfig();
  config.loadFromFile(server.kubeconfig);
  const admin = new Client(config);
  const held = stack.move();

  const get = (type, name: string, namespace?: string) => unless(404, admin.get(pathOf(type, { name, namespace })));
  const create = (type, name: string, fields: object, namespace?: string) =>
    admin.create(pathOf(type, { namespace }), {
      apiVersion: type.apiVersion,
      kind: type.kind,
      metadata: { name },
      ...fields,
    });
  // Under another field manager than the operator's, as a person's edits would be.
  const patch = (type, name: string, body: object, namespace?: string) =>
    kubectl(
      "patch",
      type.plural,
      name,
      "--type=merge",
      `--patch=${JSON.stringify(body)}`,
      `--namespace=${namespace ?? "default"}`,
    );
  const conditions = async (name: string, type = AGENT) => {
    const { metadata, status } = await get(type, name);
    const current = status?.observedGeneration === metadata.generation ? status.conditions : [];
    return Object.fromEntries(current.map((condition) => [condition.type, condition]));
  };
  await create(ORGANIZATION, "acme", { spec: { projects: [{ name: "atlas" }] } });

  return {
    server,
    relay,
    admin,
    helm,
    kubectl,
    get,
    create,
    patch,
    conditions,
    remove: (type, name: string, namespace?: string) => admin.delete(pathOf(type, { name, namespace })),
    createAgent: (name: string, spec: object = {}) =>
      create(AGENT, name, {
        spec: { memberships: [{ organization: "acme" }], profile: { agent: "researcher" }, ...spec },
      }),
    editAgent: (name: string, spec: object) => admin.merge(pathOf(AGENT, { name }), { spec }),
    putSecret: (namespace: string, name: string, value: string) =>
      admin.apply(pathOf(SECRET, { namespace, name }), {
        apiVersion: "v1",
        kind: "Secret",
        metadata: { name },
        stringData: { KEY: value },
      }),
    deployment: (name: string) => get(DEPLOYMENT, "agent-runtime", `agent-${name}`),

    /** Waits until the Agent's Ready condition gives this reason for its current spec, and returns all conditions. */
    async reaches(name: string, reason: string, type = AGENT) {
      return vi.waitFor(
        async () => {
          const current = await conditions(name, type);
          expect(current.Ready).toMatchObject({ reason });
          return current;
        },
        { timeout: 45_000 },
      );
    },

    /** Runs the built operator as the chart's Deployment would, under its ServiceAccount, through the relay. */
    async startOperator(variables: Record<string, string> = {}) {
      const env = {
        ...(await podEnvironment(server, RELEASE, relay.url)),
        HTTP_HOST: "127.0.0.1",
        HTTP_PORT: "0",
        ...variables,
      };
      const log: string[] = [];
      const operator = held.use(
        startDaemon("operator", [process.execPath, BUNDLE], { env, onLine: (line) => log.push(line) }),
      );
      const said = (message: string) => log.find((line) => line.includes(`"msg":"${message}"`));
      await operator.untilReady(() => Boolean(said("started")));
      const url = `http://127.0.0.1:${JSON.parse(said("started")).address.port}`;
      return { ...operator, log, url, leads: () => Boolean(said("leading")) };
    },

    [Symbol.asyncDispose]: () => held.disposeAsync(),
  };
}

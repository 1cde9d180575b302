import { execFile } from "node:child_process";
import { generateKeyPairSync, randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { get } from "node:https";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import getPort from "get-port";
import { type Daemon, startDaemon } from "./daemon.ts";

const LOOPBACK = "127.0.0.1";

export interface ApiServer extends AsyncDisposable {
  url: string;
  /** The path of a cluster admin's kubeconfig. */
  kubeconfig: string;
  /** The paths of the serving certificate and its key, for a proxy that stands in for the server. */
  tls: { cert: string; key: string };
  /** Runs kubectl or Helm as the admin, and returns what it printed. */
  run(program: "kubectl" | "helm", args: string[], input?: string): Promise<string>;
  /** Writes a kubeconfig for a ServiceAccount, and returns its path. */
  kubeconfigFor(namespace: string, serviceAccount: string, url?: string): Promise<string>;
  /** Kills the API server and starts it again on the same port and data. */
  restart(): Promise<void>;
}

/** Starts etcd and kube-apiserver from PATH, with RBAC and the default admission. No controller or kubelet runs. */
export async function startApiServer(): Promise<ApiServer> {
  await using stack = new AsyncDisposableStack();
  const folder = await mkdtemp(join(tmpdir(), "postroom-api-server-"));
  stack.defer(() => rm(folder, { recursive: true, force: true }));
  const [port, etcdPort, peerPort] = [await getPort(), await getPort(), await getPort()];
  const url = `https://${LOOPBACK}:${port}`;
  const tls = { cert: join(folder, "apiserver.crt"), key: join(folder, "apiserver.key") };
  const adminToken = randomUUID();

  const etcdUrl = `http://${LOOPBACK}:${etcdPort}`;
  const etcd = stack.use(startEtcd(folder, etcdUrl, `http://${LOOPBACK}:${peerPort}`));
  await etcd.untilReady(() =>
    fetch(`${etcdUrl}/health`).then(
      ({ ok }) => ok,
      () => false,
    ),
  );

  const command = [
    "kube-apiserver",
    `--secure-port=${port}`,
    `--etcd-servers=${etcdUrl}`,
    ...(await prepare(folder, adminToken)),
  ];
  let daemon = startDaemon("kube-apiserver", command);
  stack.defer(async () => await daemon[Symbol.asyncDispose]());
  const untilReady = () => daemon.untilReady(() => isReady(url, tls.cert, adminToken));
  await untilReady();

  async function writeKubeconfig(token: string, server: string): Promise<string> {
    const path = join(folder, `kubeconfig-${randomUUID()}`);
    const config = {
      apiVersion: "v1",
      kind: "Config",
      clusters: [{ name: "test", cluster: { server, "certificate-authority": tls.cert } }],
      users: [{ name: "test", user: { token } }],
      contexts: [{ name: "test", context: { cluster: "test", user: "test" } }],
      "current-context": "test",
    };
    await writeFile(path, JSON.stringify(config), { mode: 0o600 });
    return path;
  }
  const kubeconfig = await writeKubeconfig(adminToken, url);

  async function run(program: string, args: string[], input?: string): Promise<string> {
    const running = promisify(execFile)(program, args, {
      env: { PATH: process.env.PATH, HOME: folder, KUBECONFIG: kubeconfig },
      maxBuffer: Number.POSITIVE_INFINITY,
    });
    running.child.stdin?.end(input);
    return (await running).stdout;
  }

  const running = stack.move();
  return {
    url,
    kubeconfig,
    tls,
    run,
    async kubeconfigFor(namespace, serviceAccount, server = url) {
      const token = await run("kubectl", ["create", "token", serviceAccount, "--namespace", namespace]);
      return writeKubeconfig(token.trim(), server);
    },
    async restart() {
      await daemon[Symbol.asyncDispose]();
      daemon = startDaemon("kube-apiserver", command);
      await untilReady();
    },
    [Symbol.asyncDispose]: () => running.disposeAsync(),
  };
}

function startEtcd(folder: string, clientUrl: string, peerUrl: string): Daemon {
  return startDaemon("etcd", [
    "etcd",
    `--data-dir=${join(folder, "etcd")}`,
    `--listen-client-urls=${clientUrl}`,
    `--advertise-client-urls=${clientUrl}`,
    `--listen-peer-urls=${peerUrl}`,
    `--initial-advertise-peer-urls=${peerUrl}`,
    `--initial-cluster=default=${peerUrl}`,
    "--unsafe-no-fsync",
  ]);
}

/** Writes the API server's keys, and returns its flags. */
async function prepare(folder: string, adminToken: string): Promise<string[]> {
  const signingKey = join(folder, "service-accounts.key");
  const { privateKey } = generateKeyPairSync("ec", { namedCurve: "P-256" });
  await writeFile(signingKey, privateKey.export({ type: "sec1", format: "pem" }));
  const tokens = join(folder, "tokens.csv");
  await writeFile(tokens, `${adminToken},admin,admin,system:masters\n`);
  return [
    `--bind-address=${LOOPBACK}`,
    `--advertise-address=${LOOPBACK}`,
    // The default reconciler refuses to advertise a loopback address.
    "--endpoint-reconciler-type=none",
    `--cert-dir=${folder}`,
    `--token-auth-file=${tokens}`,
    "--authorization-mode=RBAC",
    "--allow-privileged",
    "--service-cluster-ip-range=10.96.0.0/24",
    "--service-account-issuer=https://kubernetes.default.svc",
    `--service-account-key-file=${signingKey}`,
    `--service-account-signing-key-file=${signingKey}`,
  ];
}

async function isReady(url: string, certificate: string, token: string): Promise<boolean> {
  if (!existsSync(certificate)) {
    return false;
  }
  const options = { ca: await readFile(certificate), headers: { authorization: `Bearer ${token}` }, agent: false };
  return new Promise((resolve) => {
    get(`${url}/readyz`, options, (response) => resolve(response.resume().statusCode === 200)).on("error", () =>
      resolve(false),
    );
  });
}

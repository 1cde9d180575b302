import assert from "node:assert";
import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdir, mkdtemp, readdir, readFile, writeFile } from "node:fs/promises";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { lastLines } from "../cause.ts";
import { loadOver } from "../images/archive.ts";
import { buildah } from "../images/buildah.ts";
import { buildImages } from "../images/catalog.ts";
import type { Image } from "../images/image.ts";
import { interrupted } from "../interrupt.ts";
import { asRoot } from "../root.ts";
import { sh } from "../shell.ts";
import { provideNodePrograms } from "../tools/node-programs.ts";
import { waitFor } from "../wait.ts";
import type { Cluster } from "./cluster.ts";
import { kubectlFor } from "./kubectl.ts";
import { HOST_NAME, kubeconfigFor, NODE_NAME, type NodeSpec, sharedFiles } from "./local/layout.ts";
import { relayTo } from "./local/relay.ts";
import { ROOT_PURPOSE, requireLocalCluster } from "./local/requirements.ts";
import { storageObjects } from "./local/storage.ts";

export interface LocalClusterOptions {
  /** Lets pods reach the host and whatever the host can reach. Without it they have no route out. */
  egress?: boolean;
  /** Loopback ports of the host that the node, but no pod, finds on its own loopback. A registry is one. */
  hostPorts?: number[];
}

/** Starts a one-node cluster in namespaces of its own. Any number can run side by side. */
export async function startLocalCluster(options: LocalClusterOptions = {}): Promise<Cluster> {
  const { egress = false, hostPorts = [] } = options;
  await requireLocalCluster(egress);
  const { cniPlugins } = await provideNodePrograms();
  const builder = await buildah();
  const base = await builder.base();
  assert(base, "on Debian, buildah makes its own base image");

  await using cleanup = new AsyncDisposableStack();
  // Not TMPDIR: the node hides /run, where that often points, and a socket's path has to be short.
  const folder = await mkdtemp("/tmp/postroom-cluster-");
  const files = sharedFiles(folder);
  const token = randomUUID();
  const uid = process.getuid?.() ?? 0;
  await startNode({ folder, uid, token, cniPlugins, sandboxImage: base.reference, egress, hostPorts }, cleanup);
  for (const port of hostPorts) {
    cleanup.adopt(relayTo({ host: "127.0.0.1", port }).listen(files.hostSocket(port)), (server) => void server.close());
  }

  const relay = relayTo({ path: files.apiSocket });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  cleanup.defer(() => void relay.close());
  const { port } = relay.address() as AddressInfo;
  await writeFile(files.kubeconfig, kubeconfigFor(`https://127.0.0.1:${port}`, files.certificate, token), {
    mode: 0o600,
  });

  const ctrImport = ["ctr", "--address", files.containerdSocket, "--namespace=k8s.io", "images", "import"];
  const load = async (image: Image) => {
    await loadOver(base, image, (input) => sh({ input })`${ctrImport} -`);
    return image;
  };
  const kubectl = kubectlFor(files.kubeconfig);
  await Promise.all([
    sh`${ctrImport} ${base.archive}`,
    kubectl.apply(storageObjects()),
    waitFor("the node", () => kubectl.run("wait", `node/${NODE_NAME}`, "--for=condition=Ready", "--timeout=20s")),
  ]);

  const running = cleanup.move();
  return {
    kubeconfig: files.kubeconfig,
    shared: false,
    hostName: egress ? HOST_NAME : undefined,
    provideImages: (names) => buildImages(names, builder, load),
    logs: () => readFolder(files.logs),
    [Symbol.asyncDispose]: () => running.disposeAsync(),
  };
}

/** Resolves once the API server answers. The node lives as long as the keeper's stdin is open. */
async function startNode(spec: NodeSpec, cleanup: AsyncDisposableStack): Promise<void> {
  const files = sharedFiles(spec.folder);
  await mkdir(files.logs);
  await writeFile(files.spec, JSON.stringify(spec));

  const [program = "", ...args] = asRoot(ROOT_PURPOSE);
  const keeper = spawn(program, [...args, process.execPath, join(import.meta.dirname, "local/keeper.ts"), files.spec]);
  const failure = Promise.all([once(keeper, "exit"), text(keeper.stderr)]).then(([[status], complaint]) =>
    status === 0 ? undefined : new Error(`the local cluster failed: ${lastLines(complaint, 15)}`),
  );
  let started = false;
  cleanup.defer(async () => {
    keeper.stdin.destroy();
    const error = await failure;
    if (error && started) {
      throw error;
    }
  });

  const error = await Promise.race([failure, once(keeper.stdout, "data", { signal: interrupted }).then(() => {})]);
  if (error) {
    throw error;
  }
  started = true;
}

async function readFolder(folder: string): Promise<Record<string, string>> {
  const names = await readdir(folder);
  const entries = names.map(async (name) => [name, await readFile(join(folder, name), "utf8")]);
  return Object.fromEntries(await Promise.all(entries));
}

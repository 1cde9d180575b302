// Runs as root, inside the cluster's namespaces. It starts the node's programs, prints a line once the API
// answers, and exits when stdin closes or one of them ends.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { openSync, readFileSync } from "node:fs";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { causeOf, lastLines } from "../../cause.ts";
import { sh } from "../../shell.ts";
import { waitFor } from "../../wait.ts";
import { API_CERTIFICATE, apiClients, apiServer, containerd, type Daemon, etcd } from "./daemons.ts";
import { createNetwork, isolateFiles } from "./isolate.ts";
import { API_PORT, type NodeSpec, STATE, sharedFiles, VOLUMES } from "./layout.ts";
import { relayTo } from "./relay.ts";

const [specFile = ""] = process.argv.slice(2);
const spec: NodeSpec = JSON.parse(await readFile(specFile, "utf8"));
const shared = sharedFiles(spec.folder);

process.stdin.on("end", () => process.exit(0)).resume();
process.umask(0o022);
process.env.TMPDIR = STATE;
process.env.HOME = STATE;
for (const name of Object.keys(process.env).filter((variable) => /_proxy$|^ETCD_/i.test(variable))) {
  delete process.env[name];
}

try {
  await startNode();
  console.log("ready");
} catch (error) {
  fail(causeOf(error));
}

async function startNode(): Promise<void> {
  await isolateFiles();
  await createNetwork(spec.egress);
  await Promise.all(VOLUMES.map((volume) => mkdir(volume, { recursive: true })));

  await Promise.all([etcd(), apiServer(spec), containerd(spec)].map(start));
  await waitFor("the API server", () => sh`kubectl --kubeconfig ${STATE}/kubeconfig get --raw /readyz`, {
    everyMs: 500,
  });
  await Promise.all(apiClients(spec).map(start));

  for (const port of spec.hostPorts) {
    await once(relayTo({ path: shared.hostSocket(port) }).listen(port, "127.0.0.1"), "listening");
  }
  await writeFile(shared.certificate, await readFile(API_CERTIFICATE));
  const relay = relayTo({ host: "127.0.0.1", port: API_PORT });
  await once(relay.listen({ path: shared.apiSocket, writableAll: true }), "listening");
}

async function start({ program, args, files = {} }: Daemon): Promise<void> {
  for (const [name, content] of Object.entries(files)) {
    await mkdir(dirname(join(STATE, name)), { recursive: true });
    await writeFile(join(STATE, name), content);
  }
  const logFile = join(shared.logs, `${program}.log`);
  const log = openSync(logFile, "a");
  spawn(program, args, { cwd: STATE, stdio: ["ignore", log, log] })
    .on("error", (error) => fail(error.message))
    .on("exit", () => fail(`${program} ended:\n${lastLines(readFileSync(logFile, "utf8"), 8)}`));
}

function fail(reason: string): never {
  console.error(reason);
  process.exit(1);
}

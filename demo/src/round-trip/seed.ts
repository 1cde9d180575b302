import type { Readable } from "node:stream";
import type { Kubectl } from "../cluster/kubectl.ts";
import { sh } from "../shell.ts";
import { AGENT_NAMESPACE, SEED_POD, seedPod, WORKSPACE } from "./manifests.ts";
import type { PiArchive } from "./pi-folder.ts";
import { readyPod } from "./pods.ts";

const UNPACK_AND_HASH = `
  set -eo pipefail; umask 077
  mkdir -p "$1"; cd "$1"
  tar --extract
  cat > /dev/null
  find . -type f -printf '%P\\0' | xargs -0 -r sha256sum --zero --`;

/** Streams `.pi` onto the agent's volume through a temporary pod. Returns how many files arrived. */
export async function seedVolume(kubectl: Kubectl, image: string, archive: () => PiArchive): Promise<number> {
  await kubectl.create([seedPod(image)]);
  await readyPod(kubectl, AGENT_NAMESPACE, SEED_POD);
  const files = await unpack(archive(), `${WORKSPACE}/.pi`, (command, input) =>
    sh({ env: kubectl.env, input })`kubectl exec --stdin -n ${AGENT_NAMESPACE} ${SEED_POD} -- ${command}`.text(),
  );
  await kubectl.run("delete", "pod", "-n", AGENT_NAMESPACE, SEED_POD);
  return files;
}

/** Unpacks into `target` by way of `exec`, and throws unless every file there has the digest that it was sent with. */
export async function unpack(
  { tar, digests }: PiArchive,
  target: string,
  exec: (command: string[], input: Readable) => Promise<string>,
): Promise<number> {
  const [sent, listing] = await Promise.all([digests, exec(["bash", "-c", UNPACK_AND_HASH, "bash", target], tar)]);
  const arrived = new Set(listing.split("\0"));
  const damaged = [...sent].filter(([name, digest]) => !arrived.has(`${digest}  ${name}`)).map(([name]) => name);
  if (damaged.length > 0) {
    throw new Error(`${damaged.length} files of .pi did not reach the volume intact, among them ${damaged[0]}`);
  }
  return sent.size;
}

import type { Kubectl } from "../cluster/kubectl.ts";
import { sh } from "../shell.ts";
import { AGENT_NAMESPACE, SEED_POD, seedPod, WORKSPACE } from "./manifests.ts";
import type { PiArchive } from "./pi-folder.ts";
import { readyPod } from "./pods.ts";

const UNPACK_AND_HASH = `
  set -eo pipefail; umask 077
  mkdir -p ${WORKSPACE}/.pi && cd ${WORKSPACE}/.pi
  tar --extract
  cat > /dev/null
  find . -type f -printf '%P\\0' | xargs -0 sha256sum --zero --`;

/** Streams `.pi` onto the agent's volume through a temporary pod. Returns how many files arrived, all intact. */
export async function seedVolume(kubectl: Kubectl, image: string, archive: () => PiArchive): Promise<number> {
  await kubectl.create([seedPod(image)]);
  await readyPod(kubectl, AGENT_NAMESPACE, SEED_POD);

  const { tar, digests } = archive();
  const exec = ["exec", "--stdin", "-n", AGENT_NAMESPACE, SEED_POD, "--", "bash", "-c", UNPACK_AND_HASH];
  const [sent, listing] = await Promise.all([digests, sh({ env: kubectl.env, input: tar })`kubectl ${exec}`]);
  await kubectl.run("delete", "pod", "-n", AGENT_NAMESPACE, SEED_POD);

  const damaged = filesNotListed(sent, listing.stdout);
  if (damaged.length > 0) {
    throw new Error(`${damaged.length} files of .pi did not reach the volume intact, among them ${damaged[0]}`);
  }
  return sent.size;
}

/** Compares digests by name with the output of `sha256sum --zero`. */
export function filesNotListed(digests: Map<string, string>, listing: string): string[] {
  const lines = new Set(listing.split("\0"));
  return [...digests].filter(([name, digest]) => !lines.has(`${digest}  ${name}`)).map(([name]) => name);
}

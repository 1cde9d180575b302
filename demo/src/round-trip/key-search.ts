import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { checkout } from "../checkout.ts";
import type { Kubectl } from "../cluster/kubectl.ts";
import { contentOf } from "../images/archive.ts";
import type { Image } from "../images/image.ts";
import { sh } from "../shell.ts";
import type { Evidence } from "./evidence.ts";
import { AGENT_RESOURCE, ORGANIZATION_RESOURCE } from "./install.ts";
import { AGENT_DEPLOYMENT, AGENT_NAMESPACE, DEMO_NAMESPACE, RELEASE, WORKSPACE } from "./manifests.ts";
import { PLANTED_KEY_FILE } from "./pi-settings.ts";
import { holdsSecret } from "./secrets.ts";

export interface Place {
  name: string;
  /** Whether the credentials belong there. They do only on the volume. */
  expected?: boolean;
  /** Absent if the place cannot be searched. */
  read?(): AsyncIterable<Buffer | string>;
}

export interface Finding {
  place: string;
  result: "found" | "not found" | "not searched";
  bytes: number;
  expected: boolean;
}

export function searchPlaces(places: Place[], credentials: string[]): Promise<Finding[]> {
  return Promise.all(
    places.map(async ({ name, read, expected = false }): Promise<Finding> => {
      let bytes = 0;
      async function* counted(chunks: AsyncIterable<Buffer | string>) {
        for await (const chunk of chunks) {
          bytes += Buffer.byteLength(chunk);
          yield chunk;
        }
      }
      if (!read) {
        return { place: name, result: "not searched", bytes, expected };
      }
      const result = (await holdsSecret(counted(read()), credentials)) ? "found" : "not found";
      return { place: name, result, bytes, expected };
    }),
  );
}

export function checkFindings(findings: Finding[]): string[] {
  return findings.flatMap(({ place, result, bytes, expected }) => {
    if (expected) {
      return result === "found" ? [] : [`the planted key is not in ${place}`];
    }
    if (result === "not found" && bytes === 0) {
      return [`nothing was read from ${place}, so the search proves nothing`];
    }
    return result === "found" ? [`a credential from .pi is in ${place}`] : [];
  });
}

export interface Ground {
  kubectl: Kubectl;
  shared: boolean;
  images: Record<string, Image>;
  evidence: Evidence;
}

/** Everywhere that a credential from `.pi` could have ended up. */
export function placesIn({ kubectl, shared, images, evidence }: Ground): Place[] {
  return [
    {
      name: "the agent's volume",
      expected: true,
      async *read() {
        const exec = ["exec", "-n", AGENT_NAMESPACE, `deployment/${AGENT_DEPLOYMENT}`, "--"];
        yield (await kubectl.run(...exec, "cat", `${WORKSPACE}/.pi/${PLANTED_KEY_FILE}`)).stdout;
      },
    },
    { name: shared ? "the demo's Kubernetes objects" : "all Kubernetes objects", read: () => objects(kubectl, shared) },
    ...Object.entries(images).map(([name, image], index) => ({
      name: `the ${name} image`,
      read: () => contentOf(image, Object.values(images).slice(0, index)),
    })),
    {
      name: "logs and evidence, before redaction",
      async *read() {
        yield* evidence.unredacted.values();
      },
    },
    {
      name: "the evidence files",
      async *read() {
        for (const name of evidence.unredacted.keys()) {
          yield await readFile(join(evidence.folder, name));
        }
      },
    },
    { name: "the Git repository", read: existsSync(join(checkout, ".git")) ? () => gitObjects(checkout) : undefined },
  ];
}

async function* objects(kubectl: Kubectl, shared: boolean): AsyncIterable<string> {
  // Other people's namespaces, and their Secrets, are none of the demo's business.
  const scopes = shared ? [DEMO_NAMESPACE, AGENT_NAMESPACE].map((name) => `--namespace=${name}`) : ["--all-namespaces"];
  const listing = ["api-resources", "--verbs=list", "--output=name", ...(shared ? ["--namespaced"] : [])];
  // It fails when any add-on's API is down, and still lists the rest.
  const kinds = (await kubectl.run(...listing).nothrow()).stdout.trim().split("\n");
  for (const scope of scopes) {
    yield (await kubectl.run("get", kinds.join(), scope, "--output=json")).stdout;
  }
  yield (await kubectl.run("get", AGENT_RESOURCE, ORGANIZATION_RESOURCE, "--output=json")).stdout;
  // Helm compresses its Secret.
  yield (await sh({ env: kubectl.env })`helm get all ${RELEASE} --namespace ${DEMO_NAMESPACE}`).stdout;
}

/** Every commit on every branch, and whatever is staged. */
export async function* gitObjects(repository: string): AsyncIterable<string> {
  yield (await sh`git -C ${repository} cat-file --batch-all-objects --batch`).stdout;
}

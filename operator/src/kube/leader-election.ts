import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "pino";
import { type Client, unless } from "./client.ts";
import { LEASE, pathOf } from "./resource-types.ts";

export interface Candidacy {
  namespace: string;
  name: string;
  identity: string;
  leaseSeconds: number;
}

interface Lease {
  metadata: { resourceVersion: string };
  spec: { holderIdentity?: string; leaseDurationSeconds?: number; leaseTransitions?: number };
}

/** Shares of the lease's duration. The leader gives up well before another may take over. */
const RETRY_SHARE = 1 / 6;
const GIVE_UP_SHARE = 2 / 3;

/** Elects one leader through a Lease. Each candidate times the lease on its own clock, so clocks need not agree. */
export class LeaderElection {
  readonly #client: Client;
  readonly #log: Logger;
  readonly #candidacy: Candidacy;
  readonly #path: string;
  readonly #leaseMs: number;
  #seen = { version: "", at: 0 };
  #renewedAt = 0;

  constructor(client: Client, log: Logger, candidacy: Candidacy) {
    this.#client = client;
    this.#log = log;
    this.#candidacy = candidacy;
    this.#path = pathOf(LEASE, candidacy);
    this.#leaseMs = candidacy.leaseSeconds * 1000;
  }

  async acquire(): Promise<void> {
    while ((await this.#claim(this.#leaseMs * GIVE_UP_SHARE)) !== "held") {
      await sleep(this.#leaseMs * RETRY_SHARE);
    }
  }

  /** Renews the lease until `stop` is aborted, then hands it over. Rejects if the lease is lost first. */
  async hold(stop: AbortSignal): Promise<void> {
    while (await sleep(this.#leaseMs * RETRY_SHARE, true, { signal: stop }).catch(() => false)) {
      const leftMs = this.#renewedAt + this.#leaseMs * GIVE_UP_SHARE - performance.now();
      if (leftMs <= 0 || (await this.#claim(leftMs)) === "taken") {
        throw new Error(`lost the lease ${this.#candidacy.namespace}/${this.#candidacy.name}`);
      }
    }
    const release = { metadata: { resourceVersion: this.#seen.version }, spec: { holderIdentity: null } };
    await unless(409, this.#client.merge(this.#path, release));
  }

  async #claim(timeoutMs: number): Promise<"held" | "taken" | "unknown"> {
    const { name, namespace, identity, leaseSeconds } = this.#candidacy;
    const options = { signal: AbortSignal.timeout(Math.ceil(timeoutMs)) };
    const startedAt = performance.now();
    try {
      const lease = await unless(404, this.#client.get<Lease>(this.#path, options));
      if (lease && this.#isHeldByAnother(lease)) {
        return "taken";
      }
      const now = new Date().toISOString().replace("Z", "000Z");
      const takeover = { acquireTime: now, leaseTransitions: (lease?.spec.leaseTransitions ?? -1) + 1 };
      const spec = {
        holderIdentity: identity,
        leaseDurationSeconds: leaseSeconds,
        renewTime: now,
        ...(lease?.spec.holderIdentity === identity ? {} : takeover),
      };
      const metadata = { name, resourceVersion: lease?.metadata.resourceVersion };
      const written = lease
        ? await this.#client.merge<Lease>(this.#path, { metadata, spec }, options)
        : await this.#client.create<Lease>(pathOf(LEASE, { namespace }), { metadata, spec }, options);
      this.#seen = { version: written.metadata.resourceVersion, at: startedAt };
      this.#renewedAt = startedAt;
      return "held";
    } catch (error) {
      this.#log.warn({ error: String(error) }, "could not claim the lease");
      return "unknown";
    }
  }

  #isHeldByAnother({ metadata, spec }: Lease): boolean {
    if (metadata.resourceVersion !== this.#seen.version) {
      this.#seen = { version: metadata.resourceVersion, at: performance.now() };
    }
    const expired = performance.now() - this.#seen.at > (spec.leaseDurationSeconds ?? 0) * 1000;
    return Boolean(spec.holderIdentity) && spec.holderIdentity !== this.#candidacy.identity && !expired;
  }
}

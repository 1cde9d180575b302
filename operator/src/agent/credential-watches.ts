import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "pino";
import type { Client } from "../kube/client.ts";
import { NAMES_ONLY, type Table } from "../kube/names-only.ts";
import { reconnectPauseMs } from "../kube/reconnect.ts";
import { CONFIG_MAP, pathOf, SECRET } from "../kube/resource-types.ts";
import type { Credential } from "./credentials.ts";

interface Followed {
  names: Set<unknown>;
  stop: AbortController;
}

/** Reports changes to referenced credentials. The operator may watch them only namespace by namespace. */
export class CredentialWatches {
  readonly #client: Client;
  readonly #log: Logger;
  readonly #onChange: (namespace: string) => void;
  readonly #followed = new Map<string, Followed>();

  constructor(client: Client, log: Logger, onChange: (namespace: string) => void) {
    this.#client = client;
    this.#log = log;
    this.#onChange = onChange;
  }

  /** Watches these credentials of the namespace, and no others. */
  follow(namespace: string, credentials: Credential[]): void {
    for (const type of [SECRET, CONFIG_MAP]) {
      const path = pathOf(type, { namespace });
      const names = new Set(credentials.filter((credential) => credential.type === type).map(({ name }) => name));
      const followed = this.#followed.get(path);
      if (names.size === 0) {
        followed?.stop.abort();
        this.#followed.delete(path);
      } else if (!followed) {
        const added = { names, stop: new AbortController() };
        this.#followed.set(path, added);
        void this.#keepWatching(namespace, path, added);
      } else if (!names.isSubsetOf(followed.names)) {
        followed.names = names;
        // The watch ignored the new name until now, and may have passed over its arrival.
        this.#onChange(namespace);
      }
    }
  }

  async #keepWatching(namespace: string, path: string, followed: Followed): Promise<void> {
    const { signal } = followed.stop;
    for (let failures = 0; !signal.aborted; failures++) {
      try {
        // A list gives the version to start from. Without one, Kubernetes 1.34 fails on etcd before 3.4.31.
        const { metadata } = await this.#client.get<Table>(path, { ...NAMES_ONLY, signal });
        const query = { ...NAMES_ONLY.query, resourceVersion: metadata.resourceVersion };
        const events = await this.#client.watch<Table>(path, { ...NAMES_ONLY, query, signal });
        failures = 0;
        // Anything may have changed while there was no watch.
        this.#onChange(namespace);
        for await (const { object } of events) {
          if (object.rows?.some(({ cells }) => followed.names.has(cells[0]))) {
            this.#onChange(namespace);
          }
        }
      } catch (error) {
        this.#log.debug({ path, error: String(error) }, "watch ended");
      }
      await sleep(reconnectPauseMs(failures));
    }
  }
}

import { resolve } from "node:path";
import type { Policy } from "@postroom/core/policy";
import { policyInForce } from "@postroom/ledger/owner/overrides";
import type { Store } from "@postroom/ledger/store";
import type { LivePolicy } from "../live-policy.ts";

/** The policy file, and the tiers that the owner has set over it. */
export class PolicyInForce {
  /** Absolute. */
  readonly path: string;
  readonly #live: LivePolicy;
  readonly #store: Store;

  constructor(path: string, live: LivePolicy, store: Store) {
    this.path = resolve(path);
    this.#live = live;
    this.#store = store;
  }

  get file(): Policy {
    return this.#live.current;
  }

  /** The same object until the file or a tier changes. */
  get current(): Policy {
    return policyInForce(this.#store, this.file, { retire: true });
  }
}

import { normaliseAddress } from "@postroom/core/address";
import type { Policy } from "@postroom/core/policy";
import type { TrustTier } from "@postroom/core/schemas";
import type { Store } from "../store.ts";
import { type GrantableTier, listedTier, overridesInForce } from "./overrides.ts";

/** Where an address, or an `@domain`, stands. */
export interface Standing {
  address: string;
  name: string | null;
  /** What the policy file says, or null if it does not list the address. */
  listed: TrustTier | null;
  override: GrantableTier | null;
}

/** Overrides first, then the policy's contacts in its own order. `query` is a part of an address or a name. */
export function listContacts(store: Store, file: Policy, query = ""): Standing[] {
  const standings = new Map<string, Standing>();
  for (const { address, tier, listed } of overridesInForce(store, file)) {
    standings.set(address, { address, name: null, listed, override: tier });
  }
  const list = (address: string, name: string | null, listed: TrustTier) => {
    const known = standings.get(address);
    standings.set(address, { address, name: name ?? known?.name ?? null, listed, override: known?.override ?? null });
  };
  for (const contact of file.contacts) {
    for (const { address } of contact.endpoints) list(address, contact.display_name ?? null, contact.trust_tier);
  }
  for (const [address, tier] of Object.entries(file.known_contacts)) list(normaliseAddress(address), null, tier);

  const part = query.trim().toLowerCase();
  return [...standings.values()].filter(({ address, name }) => `${address} ${name ?? ""}`.toLowerCase().includes(part));
}

export function standingOf(store: Store, file: Policy, given: string): Standing {
  const address = normaliseAddress(given);
  const override = overridesInForce(store, file).find((each) => each.address === address)?.tier ?? null;
  return { address, name: null, listed: listedTier(file, address), override };
}

import { normaliseAddress } from "@postroom/core/address";
import { findContact } from "@postroom/core/contacts";
import type { Policy } from "@postroom/core/policy";
import type { TrustTier } from "@postroom/core/schemas";
import { formatTime, wholeSecond } from "@postroom/core/time";
import { appendRecord } from "../journal.ts";
import type { Store } from "../store.ts";
import { OWNER } from "./actor.ts";

/** `direct` comes with a shell, so only the policy file grants it. */
export const GRANTABLE_TIERS = ["priority", "standard", "public", "blocked"] as const;
export type GrantableTier = (typeof GRANTABLE_TIERS)[number];

export interface Override {
  address: string;
  tier: GrantableTier;
  /** What the policy said of the address when the override was made. */
  listed: TrustTier | null;
  setAt: number;
}

interface InForce {
  file: Policy;
  lastId: number;
  retired: boolean;
  policy: Policy;
}

const inForce = new WeakMap<Store, InForce>();
const schemesByAddress = new WeakMap<Policy, Map<string, string>>();

/**
 * The file's policy with the owner's tiers laid over it. It is the same object until either changes.
 *
 * An override counts only while the file says of its address what it said then. With `retire`, one that has lapsed is
 * ended for good, so that it does not return if the file is changed back. Only the agent passes that, because any other
 * command may have been given another file.
 */
export function policyInForce(store: Store, file: Policy, { retire = false } = {}): Policy {
  const known = inForce.get(store);
  if (known?.file === file && known.lastId === lastId(store) && (known.retired || !retire)) return known.policy;

  if (retire) retireLapsed(store, file);
  const seen = lastId(store);
  const overrides = new Map(overridesInForce(store, file).map(({ address, tier }) => [address, tier]));
  const policy = overrides.size === 0 ? file : { ...file, overrides };
  inForce.set(store, { file, lastId: seen, retired: retire, policy });
  return policy;
}

/** Newest first. */
export function overridesInForce(store: Store, file: Policy): Override[] {
  return latestOverrides(store).filter((override) => !hasLapsed(override, file));
}

/** Gives an address a tier from now on, or with `policy` hands it back to the file. Says whether anything changed. */
export function setTier(store: Store, file: Policy, given: string, choice: GrantableTier | "policy"): boolean {
  const address = normaliseAddress(given);
  const listed = listedTier(file, address);
  const tier = choice === "policy" || choice === listed ? null : choice;
  return store.write(() => {
    const latest = latestOverrides(store).find((override) => override.address === address);
    const unchanged = latest ? latest.tier === tier && latest.listed === listed : tier === null;
    if (unchanged) return false;
    const summary = tier ? `${address} is ${tier}` : `${address} follows the policy again`;
    record(store, { address, tier, listed }, summary);
    return true;
  });
}

/** What the file says of an address, on whichever scheme it has it. */
export function listedTier(file: Policy, address: string): TrustTier | null {
  let schemes = schemesByAddress.get(file);
  if (!schemes) {
    schemes = new Map(file.contacts.flatMap(({ endpoints }) => endpoints.map((each) => [each.address, each.scheme])));
    schemesByAddress.set(file, schemes);
  }
  return findContact(file, { scheme: schemes.get(address) ?? "email", address })?.tier ?? null;
}

function hasLapsed(override: Override, file: Policy): boolean {
  return listedTier(file, override.address) !== override.listed;
}

function retireLapsed(store: Store, file: Policy): void {
  const lapsed = () => latestOverrides(store).filter((override) => hasLapsed(override, file));
  if (lapsed().length === 0) return;
  store.write(() => {
    for (const { address } of lapsed()) {
      const ended = { address, tier: null, listed: listedTier(file, address) };
      record(store, ended, `the tier of ${address} gave way to a change in the policy`);
    }
  });
}

function latestOverrides(store: Store): Override[] {
  return store.all(`SELECT address, tier, listed, set_at AS setAt FROM overrides
    WHERE id IN (SELECT max(id) FROM overrides GROUP BY address) AND tier IS NOT NULL ORDER BY id DESC`);
}

function lastId(store: Store): number {
  return store.get<{ id: number | null }>("SELECT max(id) AS id FROM overrides")?.id ?? 0;
}

function record(store: Store, row: { address: string; tier: string | null; listed: string | null }, summary: string) {
  const at = wholeSecond(store.now());
  const { lastInsertRowid: id } = store
    .sql("INSERT INTO overrides (address, tier, listed, set_at) VALUES (?, ?, ?, ?)")
    .run(row.address, row.tier, row.listed, at);
  // The protocol's event types are closed, and each event must name a message. So this one names the override.
  appendRecord(store, {
    audit_id: `audit-manual_override-${id}`,
    created_at: formatTime(at),
    event_type: "message_routed",
    message_id: `manual_override_${id}`,
    actor: OWNER,
    summary: `Manual override: ${summary}.`,
  });
}

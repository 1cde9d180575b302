import { loadAll, YAMLException } from "js-yaml";
import * as z from "zod/mini";
import { agentSettingsShape } from "./agent-settings.ts";
import { type ContactList, findContactClash } from "./contacts.ts";
import { mailSettingsSchema } from "./mail-settings.ts";
import { findOwnerProblem, ownerSettingsShape } from "./owner-settings.ts";
import { section } from "./policy-section.ts";
import {
  byTier,
  contactIdentitySchema,
  monitoringConfigSchema,
  receiptStateSchema,
  type TierAction,
  type TrustTier,
  tierActionSchema,
  trustTierSchema,
} from "./schemas.ts";
import { DEFAULT_TIER_ACTIONS, deliveryAction } from "./tier-actions.ts";
import { InputError, parse } from "./validation.ts";
import { webhooksSchema } from "./webhook-settings.ts";

/** Room for about 100,000 contacts. */
export const MAX_POLICY_LENGTH = 16 * 1024 * 1024;

const actionsSchema = z.array(tierActionSchema).check(
  z.refine((actions) => deliveryAction(actions) !== undefined, {
    error: "expected one of deliver_now, surface_soon, route_public_agent, digest or audit_only among the actions",
  }),
);

/** A wildcard, a list, a name before the address, or a domain without its @: each would silently match no one. */
const MISTAKEN_ENTRY = /^\s*$|[*<>,]|\S\s+\S*@|^[a-z\d-]+(\.[a-z\d-]+)*\.[a-z]{2,}$/i;

const listedAddressSchema = z.string().check(
  z.refine((key) => !MISTAKEN_ENTRY.test(key), {
    error: 'expected one bare address, such as ada@example.com, or a domain, such as "@example.com"',
  }),
);

function tierTable<Value extends z.core.SomeType>(value: Value) {
  const lowerCaseKeys = z.transform((table): unknown => {
    if (typeof table !== "object" || Array.isArray(table)) return table ?? {};
    return Object.fromEntries(Object.entries(table ?? {}).map(([tier, entry]) => [tier.toLowerCase(), entry]));
  });
  return z.pipe(lowerCaseKeys, byTier(value));
}

export const policySchema = z.strictObject({
  policy_id: z._default(z.string(), "policy_default"),
  recipient_user_id: z._default(z.string(), "user_local"),
  default_tier: z._default(trustTierSchema, "standard"),
  tier_actions: z.prefault(tierTable(actionsSchema), {}),
  tier_states: z.prefault(tierTable(z.tuple([receiptStateSchema, z.nullable(z.string())])), {}),
  monitoring: section(monitoringConfigSchema, {}),
  contacts: section(z.array(contactIdentitySchema), []),
  known_contacts: section(z.record(listedAddressSchema, trustTierSchema), {}),
  mail: section(mailSettingsSchema, {}),
  webhooks: section(webhooksSchema, []),
  ...agentSettingsShape,
  ...ownerSettingsShape,
});

/** A policy with every default filled in. Treat it as frozen: its contacts are indexed once. */
export interface Policy extends z.output<typeof policySchema>, Pick<ContactList, "overrides"> {
  tier_actions: Record<TrustTier, TierAction[]>;
}

/** Makes a policy from an object. `policyFrom({})` is the default policy, which lists no one. */
export function policyFrom(value: unknown, source = "policy"): Policy {
  const parsed = parse(policySchema, value, source);
  const policy = { ...parsed, tier_actions: { ...DEFAULT_TIER_ACTIONS, ...parsed.tier_actions } };
  const clash = findContactClash(policy) ?? findOwnerProblem(policy);
  if (clash) throw new InputError(`${source}: ${clash}`);
  return policy;
}

/** Makes a policy from the text of a YAML or JSON file. */
export function parsePolicy(text: string, source: string): Policy {
  if (text.length > MAX_POLICY_LENGTH) throw new InputError(`${source}: a policy may be at most 16 MiB`);
  return policyFrom(parsePlainJson(text) ?? parseYaml(text, source) ?? {}, source);
}

/** Saves a short command the YAML parser's slow first run. A repeated key or an error is left for that parser to name. */
function parsePlainJson(text: string): unknown {
  try {
    const value: unknown = JSON.parse(text);
    const keptEverything = JSON.stringify(value).replace(/\s+/g, "") === text.replace(/\s+/g, "");
    return keptEverything ? value : undefined;
  } catch {
    return undefined;
  }
}

/** Reads one YAML document, of which JSON is a kind. */
export function parseYaml(text: string, source: string): unknown {
  try {
    const documents = loadAll(text).filter((document) => document !== null);
    if (documents.length > 1) throw new InputError(`${source}: expected one YAML document, found ${documents.length}`);
    return documents[0];
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    const line = error.mark?.line ?? 0;
    const startsWithAt = text.split("\n")[line]?.trimStart().startsWith("@");
    const reason = startsWithAt ? 'a key that starts with @ needs quotes, as in "@example.org"' : error.reason;
    throw new InputError(`${source}:${line + 1}: ${reason}`);
  }
}

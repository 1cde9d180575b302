import type { Policy } from "@postroom/core/policy";
import { HOUR, SECOND } from "@postroom/core/time";
import { openCursor, PERIOD_CURSOR } from "@postroom/ledger/cursors";
import type { Store } from "@postroom/ledger/store";

/** Decisions are stamped to the second, so periods end on whole seconds. */
export const periodMs = (policy: Policy): number =>
  Math.ceil((policy.monitoring.digest_interval_hours * HOUR) / SECOND) * SECOND;

/** The time that no digest has covered, up to the last boundary. A ledger's first period is the one of its first call. */
export function undigested(store: Store, policy: Policy): { start: number; end: number } {
  const now = store.now().getTime();
  const end = now - (now % periodMs(policy));
  return { start: openCursor(store, PERIOD_CURSOR, end), end };
}

import { addressesIn } from "@postroom/core/address";
import { findFalseNegatives } from "@postroom/core/false-negatives";
import type { Policy } from "@postroom/core/policy";
import type { AuditEvent, TrustTier } from "@postroom/core/schemas";
import { identify, inSendingOrder, isFromDirectContact, type Sighting } from "@postroom/core/sighting";
import { HOUR } from "@postroom/core/time";
import { readBody } from "./envelopes.ts";
import { FILTERED } from "./messages.ts";
import type { Store } from "./store.ts";
import { raiseAlerts } from "./suspects.ts";

/** An arrival is compared with at most this many messages from each address. A full scan has no such limit. */
const MOST_NEIGHBOURS = 200;
/** A scan commits its alerts in groups, so that a running agent never waits long for the ledger. */
const ALERTS_PER_COMMIT = 5000;

const SIGHTINGS = `SELECT seq, message_id, sent_at, scheme, sender, proven, channel, tier,
  outcome IN ${FILTERED} AND trigger IS NULL AS watched, subject FROM messages`;

const EARLIER = "sent_at >= ? AND sent_at < ? ORDER BY sent_at DESC";
const LATER = "sent_at > ? AND sent_at <= ? ORDER BY sent_at";

type SightingRow = [
  seq: number,
  messageId: string,
  sentAt: number,
  scheme: string,
  address: string,
  proven: number,
  channel: string,
  tier: TrustTier,
  watched: number,
  subject: string,
];

function sightingOf(store: Store, row: SightingRow, examined = false): Sighting {
  // Destructuring would make an iterator and ten results for each row.
  const seq = row[0];
  return {
    order: seq,
    messageId: row[1],
    sentAt: row[2],
    from: { scheme: row[3], address: row[4] },
    proven: row[5] === 1,
    channel: row[6],
    tier: row[7],
    watched: row[8] === 1,
    subject: row[9],
    examined,
    readBody: () => readBody(store, seq),
  };
}

/** Looks through every message, and raises the alerts that have not been raised yet. */
export function scanForAlerts(store: Store, policy: Policy, onProgress?: (messages: number) => void): AuditEvent[] {
  const sightings = store
    .iterateCells<SightingRow>(`${SIGHTINGS} WHERE expired = 0 ORDER BY sent_at, seq`)
    .map((row, index) => {
      onProgress?.(index);
      return sightingOf(store, row);
    });
  const suspicions = findFalseNegatives(sightings, policy);

  const alerts: AuditEvent[] = [];
  for (let start = 0; start < suspicions.length; start += ALERTS_PER_COMMIT) {
    const raise = () => raiseAlerts(store, suspicions.slice(start, start + ALERTS_PER_COMMIT));
    // The files follow the last commit alone, so that the trace file is mended once.
    const isLast = start + ALERTS_PER_COMMIT >= suspicions.length;
    alerts.push(...(isLast ? store.write(raise) : store.locked(raise)));
  }
  return alerts;
}

/** Any word may be an address of some scheme, so one query picks out those that have sent something. */
function sendersNamedIn(store: Store, body: string): string[] {
  const query = "SELECT value FROM json_each(?) WHERE EXISTS (SELECT 1 FROM messages WHERE sender = value)";
  return store.allCells<[string]>(query, JSON.stringify([...addressesIn(body)])).map(([address]) => address);
}

/** Runs the same search over new messages and those that they could affect, whichever of them was sent first. */
export function alertOnArrival(store: Store, messageIds: string[], policy: Policy): AuditEvent[] {
  const lookback = policy.monitoring.fn_lookback_hours * HOUR;
  const rows = messageIds.flatMap((id) => store.allCells<SightingRow>(`${SIGHTINGS} WHERE message_id = ?`, id));
  const fresh = rows.map((row) => sightingOf(store, row));
  const nearby = new Map(fresh.map((sighting) => [sighting.order, sighting]));

  const neighbours = (index: string, condition: string) =>
    `${SIGHTINGS} INDEXED BY ${index} WHERE expired = 0 AND ${condition} LIMIT ${MOST_NEIGHBOURS}`;
  // Only a watched message can be suspected, and a contact's many others are not worth reading.
  const watchedEarlier = `SELECT * FROM (${neighbours("messages_by_sender", `sender = ? AND ${EARLIER}`)}) WHERE watched`;
  const gather = (query: string, ...values: (string | number)[]) => {
    for (const row of store.allCells<SightingRow>(query, ...values)) {
      const [seq] = row;
      if (!nearby.has(seq)) nearby.set(seq, sightingOf(store, row, true));
    }
  };

  for (const sighting of fresh) {
    const { sentAt } = sighting;
    const { addresses } = identify(sighting, policy);
    const named = isFromDirectContact(sighting, policy) ? sendersNamedIn(store, sighting.readBody()) : [];
    for (const address of [...addresses, ...named]) {
      gather(watchedEarlier, address, sentAt - lookback, sentAt);
    }
    if (!sighting.watched) continue;
    for (const address of addresses) {
      gather(neighbours("messages_by_sender", `sender = ? AND ${LATER}`), address, sentAt, sentAt + lookback);
    }
    gather(neighbours("messages_direct", `tier = 'direct' AND ${LATER}`), sentAt, sentAt + lookback);
  }

  const sightings = [...nearby.values()].sort(inSendingOrder);
  return raiseAlerts(store, findFalseNegatives(sightings, policy));
}

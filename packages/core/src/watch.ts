import { addressesIn } from "./address.ts";
import type { Policy } from "./policy.ts";
import { ResendCandidates } from "./resend-candidates.ts";
import { TRUST_TIERS, type Trigger } from "./schemas.ts";
import { identify, type Sighting, type Suspicion } from "./sighting.ts";
import { type Comparable, comparable, isSimilar } from "./similarity.ts";

/** A sighting, with what has been worked out about it so far. */
export class Entry {
  readonly sighting: Sighting;
  readonly sender: ReturnType<typeof identify>;
  /** A direct contact's message that names this sender. It counts only if the sender never follows up. */
  relay: Sighting | undefined;
  #subject: Comparable | undefined;
  #body: Comparable | undefined;

  constructor(sighting: Sighting, policy: Policy) {
    this.sighting = sighting;
    this.sender = identify(sighting, policy);
  }

  get subject(): Comparable {
    this.#subject ??= comparable(this.sighting.subject);
    return this.#subject;
  }

  get body(): Comparable {
    this.#body ??= comparable(this.sighting.readBody());
    return this.#body;
  }
}

interface SenderEntries {
  candidates: ResendCandidates<Entry>;
  /** Grouped by tier and channel, so that a later message is checked against a group, not against each member. */
  groups: Map<string, Set<Entry>>;
}

/** The filtered messages whose look-back window is still open. */
export class Watch {
  readonly #threshold: number;
  readonly #open = new Set<Entry>();
  readonly #bySender = new Map<string, SenderEntries>();
  readonly #awaitingRelay = new Map<string, Set<Entry>>();
  /** The open entries in order, with some closed ones. Finding the first of a Set is slow after many deletions. */
  #queue: Entry[] = [];
  #next = 0;

  constructor(policy: Policy) {
    this.#threshold = policy.monitoring.fn_similarity_threshold;
  }

  add(entry: Entry): void {
    const own = this.#bySender.get(entry.sender.name) ?? {
      candidates: new ResendCandidates<Entry>(),
      groups: new Map(),
    };
    this.#bySender.set(entry.sender.name, own);
    own.candidates.add(entry);
    addTo(own.groups, groupOf(entry), entry);
    for (const address of entry.sender.addresses) addTo(this.#awaitingRelay, address, entry);
    this.#open.add(entry);
    this.#queue.push(entry);
  }

  /** The suspicions that a message raises about its own sender's earlier ones. */
  followUps(later: Entry): Suspicion[] {
    const own = this.#bySender.get(later.sender.name);
    if (!own) return [];
    const found: Suspicion[] = [];
    const { atEachEnd } = own.candidates;
    const repeats = (earlier: Entry) =>
      isSimilar(earlier.subject, later.subject, this.#threshold, atEachEnd) ||
      isSimilar(earlier.body, later.body, this.#threshold, atEachEnd);
    const raise = (entry: Entry, trigger: Trigger) => {
      this.#remove(entry);
      found.push({ filtered: entry.sighting, trigger, cause: later.sighting });
    };

    for (const entry of own.candidates.for(later)) {
      if (later.sighting.examined && entry.sighting.examined) continue;
      if (repeats(entry)) raise(entry, "resend_detected");
    }
    for (const group of own.groups.values()) {
      for (const entry of group) {
        const trigger = otherWayTried(entry.sighting, later.sighting);
        if (!trigger) break;
        raise(entry, repeats(entry) ? "resend_detected" : trigger);
      }
    }
    return found;
  }

  noteRelays(message: Sighting): void {
    if (this.#awaitingRelay.size === 0) return;
    for (const address of addressesIn(message.readBody())) {
      for (const entry of this.#awaitingRelay.get(address) ?? []) entry.relay ??= message;
      this.#awaitingRelay.delete(address);
    }
  }

  /** Stops watching what was sent before a time, and gives the relays among it. */
  closeBefore(time: number): Suspicion[] {
    const found: Suspicion[] = [];
    for (
      let entry = this.#queue[this.#next];
      entry && entry.sighting.sentAt < time;
      entry = this.#queue[++this.#next]
    ) {
      if (!this.#open.has(entry)) continue;
      this.#remove(entry);
      if (entry.relay) found.push({ filtered: entry.sighting, trigger: "third_party_relay", cause: entry.relay });
    }
    if (this.#next > this.#queue.length / 2) {
      this.#queue = this.#queue.slice(this.#next);
      this.#next = 0;
    }
    return found;
  }

  #remove(entry: Entry): void {
    this.#open.delete(entry);
    for (const address of entry.sender.addresses) deleteFrom(this.#awaitingRelay, address, entry);
    const own = this.#bySender.get(entry.sender.name);
    if (!own) return;
    own.candidates.delete(entry);
    deleteFrom(own.groups, groupOf(entry), entry);
    if (own.candidates.size === 0) this.#bySender.delete(entry.sender.name);
  }
}

function otherWayTried(earlier: Sighting, later: Sighting): Trigger | undefined {
  if (TRUST_TIERS.indexOf(later.tier) < TRUST_TIERS.indexOf(earlier.tier)) return "escalation_path_used";
  if (earlier.channel && later.channel && earlier.channel !== later.channel) return "multi_channel_detected";
  return undefined;
}

function groupOf({ sighting }: Entry): string {
  return `${sighting.tier} ${sighting.channel}`;
}

function addTo(sets: Map<string, Set<Entry>>, key: string, entry: Entry): void {
  sets.set(key, (sets.get(key) ?? new Set<Entry>()).add(entry));
}

function deleteFrom(sets: Map<string, Set<Entry>>, key: string, entry: Entry): void {
  const set = sets.get(key);
  set?.delete(entry);
  if (set?.size === 0) sets.delete(key);
}

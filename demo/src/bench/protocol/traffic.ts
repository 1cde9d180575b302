import { createWriteStream } from "node:fs";
import { pipeline } from "node:stream/promises";
import seedrandom from "seedrandom";

const START = Date.parse("2026-06-01T00:00:00Z");
/** 2,000 messages a day. */
const GAP_MS = 43_200;
const CONTACTS = 200;
const TIERS = ["direct", "priority", "priority", "standard", "public", "blocked"];
const SYLLABLES = "ba co di fen gur hal ix jo ka lem mon nu or pra qui ros sta tur ul ver wen xa yo zed".split(" ");

/** A policy in the form that Postroom and the reference both read. */
export const POLICY = {
  default_tier: "standard",
  known_contacts: Object.fromEntries(
    Array.from({ length: CONTACTS }, (_, index) => [`contact${index}@example.org`, TIERS[index % TIERS.length]]),
  ),
};

/**
 * Seeded traffic: a fifth from contacts, the rest from a pool of strangers. Half is scored,
 * and one message in twenty repeats a recent one. Ids and senders come in no order, as real ones do.
 */
export function* traffic(count: number, seed: string, strangers = count / 5): Generator<object> {
  const random = seedrandom.alea(seed);
  const below = (limit: number) => Math.floor(random() * limit);
  const word = () => Array.from({ length: 1 + below(3) }, () => SYLLABLES[below(SYLLABLES.length)]).join("");
  const vocabulary = Array.from({ length: 2000 }, word);
  const words = (length: number) => Array.from({ length }, () => vocabulary[below(vocabulary.length)]).join(" ");
  const recent: { address: string; subject: string; body: string }[] = [];

  for (let index = 0; index < count; index++) {
    const repeated = random() < 0.05 ? recent[below(recent.length)] : undefined;
    const { address, subject, body } = repeated ?? {
      address: random() < 0.2 ? `contact${below(CONTACTS)}@example.org` : `sender${below(strangers)}@example.com`,
      subject: words(3 + below(5)),
      body: words(15 + below(50)),
    };
    recent[index % 500] = { address, subject, body };
    yield {
      message_id: `msg_${below(2 ** 32).toString(16)}_${index}`,
      created_at: new Date(START + Math.floor((index * GAP_MS) / 1000) * 1000).toISOString().replace(".000", ""),
      from: { scheme: "email", address },
      to: { scheme: "agent-endpoint", address: "owner@example.net" },
      channel: random() < 0.95 ? "email" : "webhook",
      subject,
      body,
      metadata: random() < 0.5 ? { ai_score: below(101) / 100, ai_confidence: (40 + below(61)) / 100 } : {},
    };
  }
}

export function writeTraffic(path: string, count: number, seed: string, strangers?: number): Promise<void> {
  const lines = traffic(count, seed, strangers).map((message) => `${JSON.stringify(message)}\n`);
  return pipeline(lines, createWriteStream(path, { highWaterMark: 2 ** 20 }));
}

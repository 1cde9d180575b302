import { parseEnvelope } from "../src/envelope.ts";

export const NOW = new Date("2026-06-20T10:00:00Z");
export const START = Date.parse("2026-06-11T08:00:00Z");

/** An envelope from `from`, sent `hour` hours after START, with a subject and body like no other's. */
export function envelope(id, { from = "stranger@example.com", scheme = "email", hour = 0, ...fields } = {}) {
  return parseEnvelope({
    message_id: id,
    created_at: new Date(START + Math.round(hour * 3_600_000)).toISOString(),
    from: { scheme, address: from },
    to: { scheme: "agent-endpoint", address: "owner@example.net" },
    channel: "email",
    subject: noise(`subject ${id}`, 24),
    body: noise(`body ${id}`, 60),
    ...fields,
  });
}

/** Letters that depend only on the seed. */
export function noise(seed, length) {
  let state = [...seed].reduce((hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 16777619), 2166136261);
  return Array.from({ length }, () => {
    state = Math.imul(state, 1664525) + 1013904223;
    return String.fromCharCode(97 + ((state >>> 16) % 26));
  }).join("");
}

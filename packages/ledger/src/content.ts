import { contentOf } from "@postroom/core/envelope";
import type { MessageEnvelope } from "@postroom/core/schemas";
import type { MessageRow } from "./messages.ts";
import type { Store } from "./store.ts";

export function fingerprintOf(envelope: MessageEnvelope): string {
  // Only expired messages need this, and loading node:crypto would slow the start of every command.
  return process.getBuiltinModule("node:crypto").hash("sha256", contentOf(envelope), "base64url");
}

/**
 * Whether an envelope is the message that a row was made from. An imported row has only a trace to compare with,
 * and keeps the first envelope that agrees with it.
 */
export function hasContent(store: Store, row: MessageRow, envelope: MessageEnvelope): boolean {
  const stored = store.get<{ envelope: string | null; fingerprint: string | null }>(
    "SELECT envelope, fingerprint FROM messages WHERE seq = ?",
    row.seq,
  );
  const text = JSON.stringify(envelope);
  if (stored?.envelope)
    return stored.envelope === text || contentOf(JSON.parse(stored.envelope)) === contentOf(envelope);
  if (stored?.fingerprint) return stored.fingerprint === fingerprintOf(envelope);

  if (row.expired) {
    store.sql("UPDATE messages SET fingerprint = ? WHERE seq = ?").run(fingerprintOf(envelope), row.seq);
    return true;
  }
  if (row.sender !== envelope.from.address || row.subject !== (envelope.subject ?? "")) return false;
  store
    .sql("UPDATE messages SET envelope = ?, scheme = ?, channel = ? WHERE seq = ?")
    .run(text, envelope.from.scheme, envelope.channel, row.seq);
  return true;
}

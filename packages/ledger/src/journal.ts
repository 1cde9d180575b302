import type { AuditEvent, FilteredDigest, Receipt } from "@postroom/core/schemas";
import type { Store } from "./store.ts";

/** Every record that a message's row does not imply, as the line that its JSONL file holds. */
export const journalTables = `
  CREATE TABLE journal (
    seq INTEGER PRIMARY KEY,
    kind TEXT NOT NULL,
    id TEXT NOT NULL,
    -- A digest's own id stands here.
    message_id TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    -- A receipt's state, an event's type or a digest's period start.
    type TEXT NOT NULL,
    json TEXT NOT NULL
  ) STRICT;

  CREATE INDEX journal_by_message ON journal (message_id, kind);
  CREATE INDEX journal_by_time ON journal (kind, created_at);
  CREATE INDEX journal_by_type ON journal (kind, type, created_at);

  CREATE TRIGGER journal_stays BEFORE DELETE ON journal
  BEGIN SELECT RAISE(ABORT, 'receipts and audit events are append-only'); END;
  CREATE TRIGGER journal_stays_the_same BEFORE UPDATE ON journal
  BEGIN SELECT RAISE(ABORT, 'receipts and audit events are append-only'); END;
`;

export type JournalRecord = Receipt | AuditEvent | FilteredDigest;
export type JournalKind = "receipt" | "audit" | "digest";

export function keyOf(record: JournalRecord): { kind: JournalKind; id: string; messageId: string; type: string } {
  if ("audit_id" in record) {
    return { kind: "audit", id: record.audit_id, messageId: record.message_id, type: record.event_type };
  }
  if ("receipt_id" in record) {
    return { kind: "receipt", id: record.receipt_id, messageId: record.message_id, type: record.state };
  }
  return { kind: "digest", id: record.digest_id, messageId: record.digest_id, type: record.period_start };
}

/** Appends a record. `line` keeps an imported record's own spelling. */
export function appendRecord(store: Store, record: JournalRecord, line = JSON.stringify(record)): void {
  const { kind, id, messageId, type } = keyOf(record);
  store
    .sql("INSERT INTO journal (seq, kind, id, message_id, created_at, type, json) VALUES (?, ?, ?, ?, ?, ?, ?)")
    .run(++store.commit.lastSeq, kind, id, messageId, Date.parse(record.created_at), type, line);
}

interface RecordOfKind {
  receipt: Receipt;
  audit: AuditEvent;
  digest: FilteredDigest;
}

/** The journal's records of one kind about one message, oldest first. */
export function recordsAbout<Kind extends JournalKind>(
  store: Store,
  kind: Kind,
  messageId: string,
): RecordOfKind[Kind][] {
  return store
    .all<{ json: string }>("SELECT json FROM journal WHERE message_id = ? AND kind = ? ORDER BY seq", messageId, kind)
    .map(({ json }) => JSON.parse(json));
}

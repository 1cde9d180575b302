import type { Store } from "./store.ts";

/** What a transport wants kept with a message, such as the proof of its sender or the text of its reply. */
export type Facts = Record<string, unknown>;

export const factTables = `
  CREATE TABLE facts (
    message_seq INTEGER PRIMARY KEY REFERENCES messages,
    json TEXT NOT NULL
  ) STRICT;
`;

/** Merges facts into a message's, as a JSON merge patch (RFC 7396): null removes a key. */
export function mergeFacts(store: Store, seq: number, facts: Facts): void {
  store
    .sql(`INSERT INTO facts VALUES (?1, json_patch('{}', ?2)) ON CONFLICT DO UPDATE SET json = json_patch(json, ?2)`)
    .run(seq, JSON.stringify(facts));
}

export function readFacts(store: Store, seq: number): Facts {
  return JSON.parse(store.get<{ json: string }>("SELECT json FROM facts WHERE message_seq = ?", seq)?.json ?? "{}");
}

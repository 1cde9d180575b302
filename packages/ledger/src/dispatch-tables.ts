/** What the agent has yet to tell the owner. Apart from the code that uses it, so that opening a ledger loads none. */
export const dispatchTables = `
  -- One row for each channel that a notice goes out on.
  CREATE TABLE notices (
    id INTEGER PRIMARY KEY,
    uid TEXT NOT NULL,
    at INTEGER NOT NULL,
    channel TEXT NOT NULL,
    pace TEXT NOT NULL,
    kind TEXT NOT NULL,
    text TEXT NOT NULL,
    message_id TEXT,
    -- When it became part of a dispatch.
    sealed_at INTEGER,
    UNIQUE (message_id, channel, kind, text)
  ) STRICT;
  CREATE INDEX notices_by_sealing ON notices (channel, pace, sealed_at);
  CREATE INDEX notices_by_time ON notices (channel, pace, at);

  -- A mail or a POST whose content is settled. The content is dropped once it has gone.
  CREATE TABLE dispatches (
    id INTEGER PRIMARY KEY,
    channel TEXT NOT NULL,
    name TEXT NOT NULL,
    since INTEGER NOT NULL,
    -- The start of a mail's Message-ID, by which what comes back is known.
    tag TEXT,
    content TEXT,
    UNIQUE (channel, name)
  ) STRICT;
  CREATE INDEX dispatches_waiting ON dispatches (channel) WHERE content IS NOT NULL;
  CREATE INDEX dispatches_by_tag ON dispatches (tag);

  -- How far the digest and each standing job have come.
  CREATE TABLE cursors (name TEXT PRIMARY KEY, position INTEGER NOT NULL) STRICT, WITHOUT ROWID;
`;

import { statSync } from "node:fs";
import { DatabaseSync } from "node:sqlite";
import { expect, test } from "vitest";
import { MIGRATIONS, migrate } from "../src/migrations.ts";
import { scratchLedger } from "./scratch-ledger.ts";

const version = (database) => database.prepare("PRAGMA user_version").get().user_version;

test("a migration takes a private copy first, and an older program refuses the result", () => {
  const { ledger, route, path, open } = scratchLedger();
  route("m1");
  migrate(ledger.store.database, path("ledger.sqlite"), [...MIGRATIONS, "CREATE TABLE later (x)"]);
  expect(version(ledger.store.database)).toBe(MIGRATIONS.length + 1);

  const backup = path(`ledger.sqlite.v${MIGRATIONS.length}.backup`);
  using copy = new DatabaseSync(backup);
  expect(version(copy)).toBe(MIGRATIONS.length);
  expect(copy.prepare("SELECT message_id FROM messages").all()).toEqual([{ message_id: "m1" }]);
  expect(statSync(backup).mode & 0o777).toBe(0o600);
  expect(open).toThrow("upgrade Postroom");
});

test("a migration that fails changes nothing", () => {
  const { ledger, path } = scratchLedger();
  const { database } = ledger.store;
  expect(() => migrate(database, path("ledger.sqlite"), [...MIGRATIONS, "DROP TABLE facts; NONSENSE"])).toThrow();
  expect(version(database)).toBe(MIGRATIONS.length);
  expect(database.prepare("SELECT * FROM facts").all()).toEqual([]);
});

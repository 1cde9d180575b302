import type { DatabaseSync, SQLInputValue, StatementSync } from "node:sqlite";
import type { Decision } from "@postroom/core/records";
import { explainFailure } from "./errors.ts";

/** What one commit added. If `added` accounts for every number in the range, the files can be written from it. */
export interface Commit {
  afterSeq: number;
  lastSeq: number;
  added: (Decision | { kind: "receipt" | "audit"; line: string })[];
}

/** The open database, as each subject's file uses it. */
export class Store {
  readonly database: DatabaseSync;
  readonly folder: string;
  readonly now: () => Date;
  /** Runs after each commit of `write`. */
  onCommit: (commit: Commit) => void = () => {};
  /** Whether a commit leaves a long out-of-date stretch of the trace file to `Ledger.mendTraces`. */
  postponesMending = false;
  readonly #statements = new Map<string, StatementSync>();
  #commit: Commit | undefined;

  constructor(database: DatabaseSync, folder: string, now: () => Date) {
    this.database = database;
    this.folder = folder;
    this.now = now;
  }

  /** A statement, prepared once. */
  sql(text: string): StatementSync {
    let statement = this.#statements.get(text);
    if (!statement) {
      statement = this.database.prepare(text);
      this.#statements.set(text, statement);
    }
    return statement;
  }

  /** The first row of a query. The tables are STRICT and written only by this package, so `Row` is taken on trust. */
  get<Row>(text: string, ...values: SQLInputValue[]): Row | undefined {
    return this.sql(text).get(...values) as Row | undefined;
  }

  all<Row>(text: string, ...values: SQLInputValue[]): Row[] {
    return this.sql(text).all(...values) as Row[];
  }

  /** Rows one at a time, from a statement of their own, so that two readers never share a cursor. */
  *iterate<Row>(text: string, ...values: SQLInputValue[]): Generator<Row> {
    const statement = this.#givingCells(text);
    const names = statement.columns().map(({ name }) => name);
    const blank: Record<string, unknown> = Object.fromEntries(names.map((name) => [name, null]));
    for (const cells of statement.iterate(...values)) {
      const row = { ...blank };
      let column = 0;
      for (const name of names) row[name] = cells[column++];
      yield row as Row;
    }
  }

  /** As `all`, but a row is its cells in order, for where there are too many to make an object of each. */
  allCells<Cells>(text: string, ...values: SQLInputValue[]): Cells[] {
    const statement = this.sql(text);
    statement.setReturnArrays(true);
    return statement.all(...values) as Cells[];
  }

  /** As `iterate`, with rows as in `allCells`. */
  iterateCells<Cells>(text: string, ...values: SQLInputValue[]): IteratorObject<Cells> {
    return Iterator.from(this.#givingCells(text).iterate(...values) as Iterator<Cells>);
  }

  /** Does some work in one transaction, which is on disk when this returns. A nested call is undone alone if it throws. */
  write<Result>(work: () => Result): Result {
    if (this.#commit) return this.#nested(this.#commit, work);
    const [result, commit] = this.locked((begun) => [work(), begun] as const);
    this.onCommit(commit);
    return result;
  }

  /** A transaction without `onCommit`. */
  locked<Result>(work: (commit: Commit) => Result): Result {
    if (this.#commit) throw new Error("this call makes commits of its own, so it cannot be part of a transaction");
    try {
      this.database.exec("BEGIN IMMEDIATE");
      const lastSeq = this.lastSeq();
      this.#commit = { afterSeq: lastSeq, lastSeq, added: [] };
      const result = work(this.#commit);
      this.database.exec("COMMIT");
      return result;
    } catch (error) {
      // SQLite has already rolled back after some errors, a full disk among them.
      if (this.database.isTransaction) this.database.exec("ROLLBACK");
      throw explainFailure(error, this.folder);
    } finally {
      this.#commit = undefined;
    }
  }

  /** As `locked`, but a power cut may undo it until the next synced commit. */
  unsynced<Result>(work: (commit: Commit) => Result): Result {
    this.database.exec("PRAGMA synchronous = NORMAL");
    try {
      return this.locked(work);
    } finally {
      this.database.exec("PRAGMA synchronous = FULL");
    }
  }

  /** Messages and journal entries share one sequence, which is the order of the JSONL files. */
  lastSeq(): number {
    const query = `SELECT max(
      coalesce((SELECT max(seq) FROM messages), 0),
      coalesce((SELECT max(seq) FROM journal), 0)) AS seq`;
    return this.get<{ seq: number }>(query)?.seq ?? 0;
  }

  /** The commit that is being made. Adding a row means taking its `lastSeq` one further. */
  get commit(): Commit {
    if (!this.#commit) throw new Error("a write to the ledger must be inside Store.write");
    return this.#commit;
  }

  /** The rows that node:sqlite makes otherwise are hash tables, which are slow both to make and to read. */
  #givingCells(text: string): StatementSync {
    const statement = this.database.prepare(text);
    statement.setReturnArrays(true);
    return statement;
  }

  #nested<Result>(commit: Commit, work: () => Result): Result {
    this.database.exec("SAVEPOINT nested");
    try {
      const result = work();
      this.database.exec("RELEASE nested");
      return result;
    } catch (error) {
      commit.added = [];
      if (this.database.isTransaction) this.database.exec("ROLLBACK TO nested; RELEASE nested");
      throw error;
    }
  }
}

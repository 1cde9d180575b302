import { type Accuracy, measureAccuracy } from "@postroom/core/accuracy";
import { digestPeriod, type Period } from "@postroom/core/digest";
import type { Policy } from "@postroom/core/policy";
import { traceOf } from "@postroom/core/records";
import type {
  AuditEvent,
  DecisionTrace,
  FilteredDigest,
  MessageEnvelope,
  Receipt,
  Verdict,
} from "@postroom/core/schemas";
import { scanForAlerts } from "./alerts.ts";
import { hasContent } from "./content.ts";
import { emptyLog, openDatabase } from "./database.ts";
import { makeDigest } from "./digests.ts";
import { readEnvelope } from "./envelopes.ts";
import { ConflictError, explainFailure, StorageError } from "./errors.ts";
import { type Facts, mergeFacts, readFacts } from "./facts.ts";
import type { Warn } from "./importing.ts";
import { type Incoming, loadArrivals, type Recorded, type RouteOptions, recordArrivals } from "./intake.ts";
import { decisionOf, findMessage, requireMessage } from "./messages.ts";
import { completeFiles, followCommit, importFiles } from "./mirror.ts";
import { verdictsByKind } from "./owner/judged.ts";
import { type Filter, queryAudit, queryReceipts, queryTraces } from "./queries.ts";
import { appendReceipt, receiptsOf, type StateChange } from "./receipts.ts";
import { Store } from "./store.ts";
import { readVerdict, recordVerdict } from "./verdicts.ts";

export type { Facts, Filter, Incoming, Recorded, RouteOptions, StateChange };
export { ConflictError };

export interface LedgerOptions {
  /** The clock that stamps the records. */
  now?: () => Date;
  /** Told of what needs a look but stops nothing. By default it goes to `process.emitWarning`. */
  onWarning?: Warn;
}

/** Everything that the ledger holds about one message. */
export interface MessageRecord {
  /** Missing once the trace has expired, and for a message that was imported from JSONL files. */
  envelope: MessageEnvelope | undefined;
  /** Missing once it has expired. */
  trace: DecisionTrace | undefined;
  /** Oldest first. */
  receipts: Receipt[];
  facts: Facts;
  verdict: Verdict | null;
}

/**
 * The durable record of one inbox: a SQLite database, and the protocol's four JSONL files beside it.
 * Every method but `expire` is synchronous, and what it wrote is on disk when it returns. Several processes may open one folder.
 */
export class Ledger {
  /** @internal The database, for subjects that are kept in files of their own. */
  readonly store: Store;
  readonly #warn: Warn;

  /** Opens a folder's ledger. It creates a missing one, imports the reference's files, and repairs after a crash. */
  static open(folder: string, options: LedgerOptions = {}): Ledger {
    let ledger: Ledger | undefined;
    try {
      ledger = new Ledger(folder, options);
      ledger.#repair();
      return ledger;
    } catch (error) {
      ledger?.close();
      throw explainFailure(error, folder);
    }
  }

  private constructor(folder: string, options: LedgerOptions) {
    this.#warn = options.onWarning ?? ((warning) => process.emitWarning(warning));
    this.store = new Store(openDatabase(folder), folder, options.now ?? (() => new Date()));
    this.store.onCommit = (commit) => followCommit(this.store, this.#warn, commit);
  }

  /** Routes a message, or returns its first result. Throws `ConflictError` if its id was used for other content. */
  route(arrival: Incoming, policy: Policy, options: RouteOptions = {}): Recorded {
    const [result] = this.routeAll([arrival], policy, options);
    if (!result || result instanceof ConflictError) throw result;
    return result;
  }

  /** Routes messages in one commit. A conflict takes its message's place in the result, and stops no other. */
  routeAll(arrivals: readonly Incoming[], policy: Policy, options: RouteOptions = {}): (Recorded | ConflictError)[] {
    return this.store.write(() => recordArrivals(this.store, arrivals, policy, options));
  }

  /** As `routeAll`, but faster, for a backlog whose results are not needed: it returns only the conflicts. */
  load(arrivals: readonly Incoming[], policy: Policy): (ConflictError | undefined)[] {
    return this.store.write(() => loadArrivals(this.store, arrivals, policy));
  }

  /** Records a later state of a message, such as `replied`. Repeating its latest state and detail changes nothing. */
  appendReceipt(messageId: string, change: StateChange): Receipt {
    return this.store.write(() => appendReceipt(this.store, requireMessage(this.store, messageId), change));
  }

  /** Merges facts into those kept with a message. A null removes its key. */
  setFacts(messageId: string, facts: Facts): void {
    this.store.write(() => mergeFacts(this.store, requireMessage(this.store, messageId).seq, facts));
  }

  /** Gives imported messages their text, which a scan needs. Says, for each, whether it agrees with the ledger. */
  supplyEnvelopes(envelopes: readonly MessageEnvelope[]): boolean[] {
    return this.store.write(() =>
      envelopes.map((envelope) => {
        const row = findMessage(this.store, envelope.message_id);
        return !row || hasContent(this.store, row, envelope);
      }),
    );
  }

  message(messageId: string): MessageRecord | undefined {
    const row = findMessage(this.store, messageId);
    if (!row) return undefined;
    return {
      envelope: readEnvelope(this.store, row.seq),
      trace: row.expired ? undefined : traceOf(decisionOf(row)),
      receipts: receiptsOf(this.store, row),
      facts: readFacts(this.store, row.seq),
      verdict: readVerdict(this.store, row.seq),
    };
  }

  /** Receipts in time order, read as they are iterated. */
  receipts(filter: Filter = {}): IteratorObject<Receipt> {
    return queryReceipts(this.store, filter);
  }

  /** Decision traces in time order, read as they are iterated. */
  traces(filter: Filter = {}): IteratorObject<DecisionTrace> {
    return queryTraces(this.store, filter);
  }

  /** Audit events in time order, read as they are iterated. */
  audit(filter: Filter = {}): IteratorObject<AuditEvent> {
    return queryAudit(this.store, filter);
  }

  /** Makes and stores a period's digest. The period is by default the policy's digest interval, up to now. Not for use in a `transaction`. */
  digest(policy: Policy, period: Partial<Period> = {}): FilteredDigest {
    return makeDigest(this.store, digestPeriod(period, policy, this.store.now()));
  }

  /** Looks through every message for false negatives, and returns the new alerts. Not for use in a `transaction`. */
  scan(policy: Policy, onProgress?: (messages: number) => void): AuditEvent[] {
    return scanForAlerts(this.store, policy, onProgress);
  }

  /** Records the owner's verdict on a decision, in place of any earlier one. It changes no one's tier. */
  judge(messageId: string, verdict: Verdict): void {
    this.store.write(() => recordVerdict(this.store, messageId, verdict));
  }

  accuracy(): Accuracy {
    return measureAccuracy(verdictsByKind(this.store));
  }

  /**
   * Removes traces and text after 90 days, or a year for suspects, and says how many. It works in short steps, between
   * which the ledger can be used. What a signal or a crash leaves undone, the next call does.
   */
  async expire(signal?: AbortSignal): Promise<number> {
    const { applyRetention } = await import("./retention.ts");
    try {
      const count = await applyRetention(this.store, this.#warn, signal);
      if (count > 0) emptyLog(this.store.folder);
      return count;
    } catch (error) {
      throw explainFailure(error, this.store.folder);
    }
  }

  /**
   * @internal Does what `store.postponesMending` has left undone. An alert rewrites the trace file from its suspect on,
   * so mending at each of a flood's alerts would take time that grows with the square of the flood.
   */
  async mendTraces(signal?: AbortSignal): Promise<void> {
    const { mendTraces } = await import("./trace-rewrite.ts");
    await mendTraces(this.store, this.#warn, signal).catch((error) => {
      throw explainFailure(error, this.store.folder);
    });
  }

  /** Makes several calls one commit. If `work` throws, none of them counts. It must be synchronous. */
  transaction<Result>(work: () => Result): Result {
    return this.store.write(work);
  }

  close(): void {
    if (!this.store.database.isOpen) return;
    using _closing = this.store.database;
    if (this.store.postponesMending) this.#repair();
  }

  [Symbol.dispose](): void {
    this.close();
  }

  #repair(): void {
    importFiles(this.store, this.#warn);
    try {
      completeFiles(this.store);
    } catch (error) {
      // The database is whole, so a full disk need not stop anyone from reading it.
      if (!(error instanceof StorageError)) throw error;
      this.#warn(`the JSONL files are behind the database: ${error.message}`);
    }
  }
}

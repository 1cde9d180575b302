import PQueue from "p-queue";

const FIRST_RETRY_MS = 100;
const LONGEST_RETRY_MS = 60_000;
const POLL_GROWTH = 1.5;

/**
 * Brings the named object to its desired state. It may ask to run again, for changes that no watch reports.
 * While it keeps asking and nothing else happens, the pause grows, so that a stuck object costs little.
 */
export type Reconcile = (name: string) => Promise<{ againInMs: number } | undefined>;

/** Runs `reconcile` for each added name: never twice at once for one name, and with backoff after a failure. */
export class WorkQueue {
  readonly #reconcile: Reconcile;
  readonly #workers: PQueue;
  /** `stale` is a name that was added while it ran, and so must run again. */
  readonly #states = new Map<string, "waiting" | "running" | "stale">();
  readonly #failures = new Map<string, number>();
  readonly #polls = new Map<string, number>();
  readonly #timers = new Map<string, NodeJS.Timeout>();

  constructor(reconcile: Reconcile, concurrency: number) {
    this.#reconcile = reconcile;
    this.#workers = new PQueue({ concurrency, autoStart: false });
  }

  get depth(): number {
    return this.#workers.size;
  }

  add(name: string): void {
    this.#polls.delete(name);
    this.#enqueue(name);
  }

  start(): void {
    this.#workers.start();
  }

  /** Starts nothing more, and waits for what is running. */
  async stop(): Promise<void> {
    this.#workers.pause();
    await this.#workers.onPendingZero();
  }

  #enqueue(name: string): void {
    const state = this.#states.get(name);
    if (state === "running") {
      this.#states.set(name, "stale");
    } else if (state === undefined) {
      this.#states.set(name, "waiting");
      // Deferred, so that an informer has taken in a whole list before anything reads from it.
      queueMicrotask(() => this.#workers.add(() => this.#run(name)));
    }
  }

  async #run(name: string): Promise<void> {
    clearTimeout(this.#timers.get(name));
    this.#timers.delete(name);
    this.#states.set(name, "running");
    const againInMs = await this.#attempt(name);
    const stale = this.#states.get(name) === "stale";
    this.#states.delete(name);
    if (stale) {
      this.add(name);
    } else if (againInMs !== undefined) {
      this.#timers.set(name, setTimeout(() => this.#enqueue(name), Math.min(againInMs, LONGEST_RETRY_MS)).unref());
    }
  }

  async #attempt(name: string): Promise<number | undefined> {
    try {
      const result = await this.#reconcile(name);
      this.#failures.delete(name);
      return result && result.againInMs * POLL_GROWTH ** count(this.#polls, name);
    } catch {
      return FIRST_RETRY_MS * 2 ** count(this.#failures, name);
    }
  }
}

/** Adds one to the name's count, and returns the count before that. */
function count(counts: Map<string, number>, name: string): number {
  const before = counts.get(name) ?? 0;
  counts.set(name, before + 1);
  return before;
}

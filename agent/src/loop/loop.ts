import { setTimeout as sleep } from "node:timers/promises";
import PQueue from "p-queue";

/** Past this many, wakes keep their places, so that work is not started faster than it is finished. */
const MOST_ASIDE = 32;

/** Something that can give the agent work, such as a mailbox or a timetable. */
export interface Source {
  name: string;
  /** The time between scheduled surveys. It is asked after each one. */
  intervalMs(): number;
  /** Looks for work and hands it to `Loop.enqueue`. Two surveys of one source never overlap. */
  survey(cause: "schedule" | "event", signal: AbortSignal): Promise<void>;
  /** Calls `wake` whenever there may be new work, until the signal aborts. */
  watch?(wake: () => void, signal: AbortSignal): void;
}

/** One piece of work. */
export interface Wake {
  /** Wakes of one conversation run in the order given; others run side by side. */
  conversation: string;
  /** Each lane has its own places, so a flood in one never holds up another. */
  lane: string;
  /** Resolves to a promise if the wake must wait for it and then run again. It keeps its turn in the conversation. */
  run(signal: AbortSignal): Promise<{ after: Promise<unknown> } | undefined>;
}

export interface LoopOptions {
  /** How many wakes of one lane may run at once. */
  places(lane: string): number;
  onSurvey(source: Source): void;
  /** Says how many milliseconds to hold off. */
  onSurveyError(source: Source, error: unknown): number;
  onWakeError(wake: Wake, error: unknown): void;
}

/** Wakes each source on its schedule and on its events, and runs the work that they find. */
export class Loop {
  readonly #options: LoopOptions;
  readonly #stopping = new AbortController();
  readonly #lanes = new Map<string, PQueue>();
  readonly #conversations = new Map<string, Wake[]>();
  /** What frees the place of each conversation's running wake. */
  readonly #places = new Map<string, () => void>();
  readonly #aside = new Set<string>();
  readonly #running = new Set<Promise<unknown>>();

  constructor(options: LoopOptions) {
    this.#options = options;
  }

  /** Aborts when the loop starts to stop. */
  get signal(): AbortSignal {
    return this.#stopping.signal;
  }

  add(source: Source): void {
    this.#track(this.#keepSurveying(source));
  }

  enqueue(wake: Wake): void {
    const line = this.#conversations.get(wake.conversation);
    if (line) {
      line.push(wake);
    } else {
      this.#conversations.set(wake.conversation, [wake]);
      this.#admit(wake);
    }
  }

  /** Like `enqueue`, for the last step of work that has been done: it gets one try even while the loop is stopping. */
  finish(wake: Wake): void {
    if (this.signal.aborted) this.#track(wake.run(this.signal));
    else this.enqueue(wake);
  }

  /** Gives up the place of a conversation's running wake, which has only cheap work left. The conversation still waits. */
  stepAside(conversation: string): void {
    const freePlace = this.#places.get(conversation);
    if (!freePlace || this.#aside.size >= MOST_ASIDE) return;
    this.#aside.add(conversation);
    freePlace();
  }

  /** Starts nothing more, and resolves when what is running has finished. */
  async stop(): Promise<void> {
    this.#stopping.abort();
    for (const lane of this.#lanes.values()) lane.clear();
    while (this.#running.size > 0) await Promise.allSettled(this.#running);
  }

  #admit(wake: Wake): void {
    if (this.signal.aborted) return;
    const lane = this.#lanes.get(wake.lane) ?? new PQueue();
    this.#lanes.set(wake.lane, lane);
    lane.concurrency = this.#options.places(wake.lane);
    void lane.add(() => {
      const { promise: placeFreed, resolve } = Promise.withResolvers<void>();
      this.#places.set(wake.conversation, resolve);
      this.#track(this.#run(wake).finally(resolve));
      return placeFreed;
    });
  }

  #track(work: Promise<unknown>): void {
    const forget = () => this.#running.delete(work);
    this.#running.add(work);
    work.then(forget, forget);
  }

  async #run(wake: Wake): Promise<void> {
    const wait = await wake.run(this.signal).catch((error) => this.#options.onWakeError(wake, error));
    this.#places.delete(wake.conversation);
    this.#aside.delete(wake.conversation);
    if (wait) {
      const again = () => this.#admit(wake);
      wait.after.then(again, again);
      return;
    }
    const line = this.#conversations.get(wake.conversation) ?? [];
    line.shift();
    if (line[0]) this.#admit(line[0]);
    else this.#conversations.delete(wake.conversation);
  }

  async #keepSurveying(source: Source): Promise<void> {
    const { signal } = this;
    let woken = false;
    let interrupt = () => {};
    let dueAt = 0;
    signal.addEventListener("abort", () => interrupt());
    source.watch?.(() => {
      woken = true;
      interrupt();
    }, signal);

    while (!signal.aborted) {
      // A stream of events must not put off the scheduled survey, which is the safety net under them.
      const cause = performance.now() >= dueAt ? "schedule" : "event";
      woken = false;
      try {
        await source.survey(cause, signal);
        this.#options.onSurvey(source);
        if (cause === "schedule") dueAt = performance.now() + source.intervalMs();
      } catch (error) {
        if (signal.aborted) return;
        await sleep(this.#options.onSurveyError(source, error), undefined, { signal }).catch(() => {});
        dueAt = 0;
      }
      if (woken || signal.aborted) continue;
      await new Promise<void>((resolve) => {
        const timer = setTimeout(
          () => {
            dueAt = 0;
            resolve();
          },
          Math.max(0, dueAt - performance.now()),
        );
        interrupt = () => {
          clearTimeout(timer);
          resolve();
        };
      });
    }
  }
}

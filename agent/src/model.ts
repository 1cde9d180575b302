import { backoffMs, pause } from "./backoff.ts";
import type { Harness, ToolCaller } from "./harness.ts";
import type { Health } from "./health.ts";
import { type ModelStatus, type TurnFailure, type TurnResult, type TurnSpec, trivialTurn } from "./loop/turn.ts";
import type { Metrics } from "./metrics.ts";
import type { Supervisor } from "./supervisor.ts";

const LONGEST_OUTAGE_WAIT_MS = 60_000;
/** Providers refuse the odd request in ordinary use, which is not worth a notice. */
const FAILURES_TO_REPORT = 3;
const RETRY_AFTER_TO_REPORT_MS = 10_000;
const PROBE_TIMEOUT_MS = 30_000;
const USUAL_CONTEXT_WINDOW = 128_000;

/** A turn's result, with the blame settled: a failure is the `provider`'s, a `limit`, or else the input's. */
export type Outcome = Omit<TurnResult, "failure"> & {
  failure?: { cause: "provider" | "limit" | "input"; message: string };
};

const noTools: ToolCaller = async () => ({ text: "There are no tools.", failed: true });

/** Runs turns on the current Pi, tells a provider's outage from a bad input, and holds turns back during an outage. */
export class Model {
  readonly #supervisor: Supervisor;
  readonly #health: Health;
  readonly #metrics: Metrics;
  readonly #signal: AbortSignal;
  #status: ModelStatus = {};
  #preparedOn: Harness | undefined;
  #pause: Promise<void> | undefined;
  #outages = 0;
  #probe: Promise<TurnFailure | undefined> | undefined;

  constructor(supervisor: Supervisor, health: Health, metrics: Metrics, signal: AbortSignal) {
    this.#supervisor = supervisor;
    this.#health = health;
    this.#metrics = metrics;
    this.#signal = signal;
  }

  get name(): string | undefined {
    return this.#status.name;
  }

  /** In tokens. */
  get contextWindow(): number {
    return this.#status.contextWindow ?? USUAL_CONTEXT_WINDOW;
  }

  /** What to wait for before a turn is worth trying, if anything. */
  get unavailable(): Promise<unknown> | undefined {
    if (this.#pause) return this.#pause;
    if (this.#supervisor.restarting) return this.#supervisor.restarting;
    if (this.#preparedOn !== this.#supervisor.harness) return this.#hold(0);
    return undefined;
  }

  /** Finds the model. If there is none to be had, turns are held back until there is. */
  async start(): Promise<void> {
    if (!(await this.#prepare())) void this.#hold(backoffMs(1, LONGEST_OUTAGE_WAIT_MS));
  }

  /** Never rejects. */
  async run(spec: TurnSpec, callTool: ToolCaller = noTools): Promise<Outcome> {
    const { failure, ...result } = await this.#attempt(spec, callTool);
    if (!failure) {
      this.#outages = 0;
      this.#health.recover("model");
      return result;
    }
    const atLimit = { ...result, failure: { ...failure, cause: "limit" as const } };
    // A turn that ran out of time, not of calls, may have spent it waiting for a provider that went down meanwhile.
    if (failure.cause === "limit" && result.calls === spec.maxCalls) return atLimit;
    // Providers answer an empty account, a retired model and a bad input alike. If a trivial turn works, it was the input.
    const outage = failure.cause === "provider" ? failure : await this.#probeOnce(spec.timeoutMs);
    if (!outage) return failure.cause === "limit" ? atLimit : { ...result, failure: { ...failure, cause: "input" } };
    if (!this.#pause) this.#backOff(outage);
    return { ...result, failure: { ...outage, cause: "provider" } };
  }

  #backOff({ message, retryAfterMs = 0 }: TurnFailure): void {
    this.#outages++;
    if (this.#outages >= FAILURES_TO_REPORT || retryAfterMs >= RETRY_AFTER_TO_REPORT_MS) {
      this.#health.fail("model", `The model does not answer, so mail waits. ${message}`);
    }
    void this.#hold(backoffMs(this.#outages, LONGEST_OUTAGE_WAIT_MS, retryAfterMs));
  }

  async #attempt(spec: TurnSpec, callTool: ToolCaller): Promise<TurnResult> {
    const stopTimer = this.#metrics.turnSeconds.startTimer();
    const result = await this.#supervisor.harness.runTurn(spec, callTool).catch((error: Error) => {
      const failure = { cause: "unclear" as const, message: error.message };
      return { text: "", messages: [], calls: 0, tokens: 0, failure };
    });
    stopTimer();
    this.#metrics.modelCalls.inc(result.calls);
    this.#metrics.tokens.inc(result.tokens);
    return result;
  }

  /** Turns that fail together share one probe. */
  #probeOnce(timeoutMs: number): Promise<TurnFailure | undefined> {
    this.#probe ??= this.#runProbe(Math.min(timeoutMs, PROBE_TIMEOUT_MS)).finally(() => {
      this.#probe = undefined;
    });
    return this.#probe;
  }

  async #runProbe(timeoutMs: number): Promise<TurnFailure | undefined> {
    while (this.unavailable && !this.#signal.aborted) await this.unavailable;
    const { failure } = await this.#attempt(trivialTurn(timeoutMs), noTools);
    // Only a model that answers can reach a limit.
    return failure?.cause === "limit" ? undefined : failure;
  }

  /** Holds turns back for that long, and then until the settings, which may have been put right, name a usable model. */
  #hold(ms: number): Promise<void> {
    const wait = async () => {
      await pause(ms, this.#signal);
      for (let failures = 1; !this.#signal.aborted && !(await this.#prepare()); failures++) {
        await pause(backoffMs(failures, LONGEST_OUTAGE_WAIT_MS), this.#signal);
      }
      this.#pause = undefined;
    };
    this.#pause = wait();
    return this.#pause;
  }

  async #prepare(): Promise<boolean> {
    await this.#supervisor.restarting;
    const { harness } = this.#supervisor;
    // A Pi that dies meanwhile is the supervisor's to report.
    const status = await harness.prepare().catch(() => undefined);
    if (!status) return false;
    if (status.problem) {
      this.#health.fail("model", `The model cannot be used, so mail waits. ${status.problem}`);
      return false;
    }
    this.#status = status;
    this.#preparedOn = harness;
    if (this.#outages === 0) this.#health.recover("model");
    return true;
  }
}

import type { ChildProcess } from "node:child_process";
import { createInterface } from "node:readline";
import { type BirpcReturn, createBirpc } from "birpc";
import {
  type ExtensionFunctions,
  type HostFunctions,
  type ModelStatus,
  START_COMMAND,
  type ToolResult,
  type TurnResult,
  type TurnSpec,
} from "./loop/turn.ts";
import { type ProfileOptions, runProfile } from "./outfitter.ts";

const START_TIMEOUT_MS = 120_000;
/** How long Pi gets to act on a turn's timeout, or on the end of its input, before it counts as hung. */
const GRACE_MS = 5_000;
const LAST_WORDS_CHARACTERS = 2_000;

export interface HarnessOptions extends ProfileOptions {
  /** `provider/id`. */
  model?: string;
}

export type ToolCaller = (name: string, input: unknown) => Promise<ToolResult>;

/** One running Pi, with the loop extension connected. */
export interface Harness {
  pid: number | undefined;
  /** Reads the model's settings and credentials afresh. */
  prepare(): Promise<ModelStatus>;
  /** Rejects only if Pi dies. */
  runTurn(spec: TurnSpec, callTool: ToolCaller): Promise<TurnResult>;
  /** Says why Pi ended. */
  ended: Promise<Error>;
  stop(): Promise<void>;
}

/** Starts Pi, which stops when the signal aborts. */
export function startHarness(
  options: HarnessOptions,
  signal: AbortSignal,
  onWarning: (text: string) => void,
): Promise<Harness> {
  const { promise: started, resolve, reject } = Promise.withResolvers<Harness>();
  const ended = Promise.withResolvers<Error>();
  let describeExit = () => "Pi did not start.";

  function onStart(pi: ChildProcess): void {
    let up = false;
    describeExit = watchOutput(pi, reject);
    const timer = setTimeout(() => pi.kill("SIGKILL"), START_TIMEOUT_MS).unref();
    const harness = connect(pi, options, ended.promise, () => {
      up = true;
      clearTimeout(timer);
      resolve(harness);
    });
    // A Pi that is still starting reads no input yet, and has nothing to finish.
    const stop = () => void (up ? harness.stop() : pi.kill("SIGKILL"));
    signal.addEventListener("abort", stop);
    pi.once("exit", () => signal.removeEventListener("abort", stop));
    if (signal.aborted) stop();
    pi.stdin?.write(`${JSON.stringify({ type: "prompt", message: `/${START_COMMAND}` })}\n`);
  }

  runProfile(options, onStart, onWarning).then(() => ended.resolve(new Error(describeExit())), ended.resolve);
  void ended.promise.then(reject);
  return started;
}

function watchOutput(pi: ChildProcess, onRefusal: (error: Error) => void): () => string {
  let lastWords = "";
  pi.stderr?.setEncoding("utf8").on("data", (text: string) => {
    lastWords = (lastWords + text).slice(-LAST_WORDS_CHARACTERS);
  });
  // A write to a Pi that has died fails; its exit is reported with the reason.
  pi.stdin?.on("error", () => {});
  if (pi.stdout) {
    createInterface(pi.stdout).on("line", (line) => {
      if (!line.includes(`"extensionPath":"command:${START_COMMAND}"`)) return;
      onRefusal(new Error(`The loop extension failed to start: ${JSON.parse(line).error}`));
      pi.kill("SIGKILL");
    });
  }
  return () => `Pi exited with ${pi.signalCode ?? `status ${pi.exitCode}`}. ${lastWords}`.trim();
}

function connect(pi: ChildProcess, options: HarnessOptions, ended: Promise<Error>, connected: () => void): Harness {
  const toolCallers = new Map<number, ToolCaller>();
  let lastTurnId = 0;

  const callTool: HostFunctions["callTool"] = async (turnId, name, input) => {
    const caller = toolCallers.get(turnId);
    if (!caller) return { text: "The turn is over.", failed: true };
    return caller(name, input).catch((error: Error) => ({ text: error.message, failed: true }));
  };
  const extension: BirpcReturn<ExtensionFunctions, HostFunctions> = createBirpc(
    { connected, callTool },
    { post: (message) => pi.send(message, () => {}), on: (receive) => pi.on("message", receive), timeout: -1 },
  );
  void ended.then((reason) => extension.$close(reason));

  async function killIfLate<T>(work: Promise<T>, timeoutMs: number): Promise<T> {
    const timer = setTimeout(() => pi.kill("SIGKILL"), timeoutMs);
    return work.finally(() => clearTimeout(timer));
  }

  return {
    pid: pi.pid,
    ended,
    prepare: () =>
      killIfLate(extension.prepare({ piFolder: options.piFolder, model: options.model }), START_TIMEOUT_MS),
    async runTurn(spec, caller) {
      const turnId = ++lastTurnId;
      toolCallers.set(turnId, caller);
      try {
        return await killIfLate(extension.runTurn(turnId, spec), spec.timeoutMs + GRACE_MS);
      } finally {
        toolCallers.delete(turnId);
      }
    },
    async stop() {
      pi.stdin?.end();
      await killIfLate(ended, GRACE_MS);
    },
  };
}

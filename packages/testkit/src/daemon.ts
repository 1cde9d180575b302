import { type ChildProcess, spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { until } from "./until.ts";

const LINES_KEPT = 20;
const START_TIMEOUT_MS = 60_000;

export interface DaemonOptions {
  env?: NodeJS.ProcessEnv;
  cwd?: string;
  /** Gets each line of stdout and stderr. */
  onLine?: (line: string) => void;
  /** Opens a channel for `child.send`. */
  ipc?: boolean;
  /** Further flags for `setpriv`, such as the user to run as. */
  privileges?: string[];
  /** By default SIGKILL, because the servers' data is thrown away. */
  stopSignal?: "SIGTERM" | "SIGKILL";
}

export interface Daemon extends AsyncDisposable {
  child: ChildProcess;
  /** Resolves when the program has ended, with how it ended and its last words. */
  ended: Promise<string>;
  /** Waits until `check` passes. If the program ends first, throws with its last words. */
  untilReady(check: () => boolean | Promise<boolean>): Promise<void>;
}

/** Runs a server program. The kernel stops it if this process dies, so even a killed test leaves nothing behind. */
export function startDaemon(name: string, command: string[], options: DaemonOptions = {}): Daemon {
  const { stopSignal = "SIGKILL", privileges = [] } = options;
  const child = spawn("setpriv", [...privileges, `--pdeathsig=${stopSignal}`, ...command], {
    env: { ...process.env, ...options.env },
    cwd: options.cwd,
    stdio: ["pipe", "pipe", "pipe", options.ipc ? "ipc" : "ignore"],
    // Ctrl-C must reach the owner alone, which then stops its servers in order.
    detached: true,
  });

  const lastLines: string[] = [];
  for (const input of [child.stdout, child.stderr].filter((stream) => stream !== null)) {
    createInterface({ input }).on("line", (line) => {
      lastLines.splice(0, lastLines.push(line) - LINES_KEPT);
      options.onLine?.(line);
    });
  }

  let ending: string | undefined;
  const ended = new Promise<string>((resolve) => {
    child.once("error", (error) => resolve(error.message));
    child.once("exit", (status, signal) => resolve(signal ?? `status ${status}`));
  }).then((cause) => {
    ending = [`${name} ended with ${cause}`, ...lastLines].join("\n");
    return ending;
  });

  return {
    child,
    ended,
    async untilReady(check) {
      await until(`${name} to start`, async () => ending || (await check()), START_TIMEOUT_MS);
      if (ending) {
        throw new Error(ending);
      }
    },
    async [Symbol.asyncDispose]() {
      child.kill(stopSignal);
      await ended;
    },
  };
}

/** Whether an HTTP server answers at all. */
export function answers(url: string): Promise<boolean> {
  return fetch(url, { method: "HEAD" }).then(
    () => true,
    () => false,
  );
}

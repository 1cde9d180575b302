import { mkdirSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import { type HarnessOptions, startHarness } from "./harness.ts";
import { createLog } from "./log.ts";
import { offerXin } from "./shell.ts";
import { lockFolder } from "./state-lock.ts";

export interface ServeOptions extends HarnessOptions {
  /** By default `policy.yaml` in the state folder, which need not exist. */
  policy?: string;
  host: string;
  port: number;
  /** The fixed schedule. By default it depends on whether the server has push. */
  intervalSeconds?: number;
  /** The command line that runs the mail commands, which a turn's shell gets as `xin`. */
  xin: string[];
}

/** Runs the resident agent until the signal aborts. Rejects, with the cause, if it cannot start. */
export async function serve(options: ServeOptions, signal: AbortSignal): Promise<void> {
  // Keeps V8's young generation small, as for Pi. Its size cannot be capped once the process is running.
  setFlagsFromString("--semi-space-growth-factor=1");
  mkdirSync(options.folder, { recursive: true, mode: 0o700 });
  using _lock = lockFolder(options.folder);
  offerXin(options.folder, options.xin);

  const log = createLog();
  const launch = (signal: AbortSignal) =>
    startHarness(options, signal, (text) => log.warn({ event: "profile-warning", text }));

  // Pi takes the longest to start, so it goes first, and the rest is loaded and signed in while it does.
  const ended = new AbortController();
  const first = launch(ended.signal);
  first.catch(() => {});
  try {
    const { runResident } = await import("./resident.ts");
    await runResident({ options, log, first, relaunch: launch, signal });
  } finally {
    ended.abort();
    await first.then(
      (harness) => harness.ended,
      () => {},
    );
  }
  log.info({ event: "stopped" });
}

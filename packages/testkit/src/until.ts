import { setTimeout as sleep } from "node:timers/promises";

const LONGEST_PAUSE_MS = 200;

type Falsy = false | 0 | "" | null | undefined;

/** Calls `check` until it gives a truthy value, and returns that. An error from `check` ends the wait. */
export async function until<T>(
  what: string,
  check: () => T | Falsy | Promise<T | Falsy>,
  timeoutMs = 30_000,
): Promise<T> {
  const deadline = Date.now() + timeoutMs;
  for (let pause = 5; ; pause = Math.min(pause * 1.5, LONGEST_PAUSE_MS)) {
    const value = await check();
    if (value) {
      return value;
    }
    if (Date.now() > deadline) {
      throw new Error(`gave up waiting for ${what} after ${timeoutMs / 1000} s`);
    }
    await sleep(pause);
  }
}

import { setTimeout } from "node:timers/promises";
import { causeOf } from "./cause.ts";
import { interrupted } from "./interrupt.ts";

/** Thrown from a probe when more waiting cannot help. */
export class Hopeless extends Error {}

export interface Patience {
  seconds?: number;
  everyMs?: number;
}

/** Calls `probe` until it stops throwing. On a timeout, the error says what the last try complained of. */
export async function waitFor<T>(what: string, probe: () => Promise<T>, patience: Patience = {}): Promise<T> {
  const { seconds = 180, everyMs = 300 } = patience;
  const deadline = Date.now() + seconds * 1000;
  for (;;) {
    try {
      return await probe();
    } catch (error) {
      interrupted.throwIfAborted();
      if (error instanceof Hopeless) {
        throw error;
      }
      if (Date.now() > deadline) {
        throw new Error(`waited ${seconds} s for ${what}: ${causeOf(error)}`);
      }
    }
    await setTimeout(everyMs);
  }
}

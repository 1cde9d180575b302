import { styleText } from "node:util";
import { causeOf } from "../cause.ts";
import { interrupted } from "../interrupt.ts";

export interface StepResult {
  name: string;
  seconds: number;
  /** Why it failed, if it did. */
  failure?: string;
}

/** Runs named steps, prints each with its time, and remembers how they went. */
export class Progress {
  readonly steps: StepResult[] = [];
  readonly #print: (line: string) => void;

  constructor(print: (line: string) => void = console.log) {
    this.#print = print;
  }

  async step<T>(name: string, action: () => Promise<T>): Promise<T> {
    interrupted.throwIfAborted();
    const start = performance.now();
    const finish = (mark: string, failure?: string) => {
      const seconds = Math.round((performance.now() - start) / 100) / 10;
      this.steps.push({ name, seconds, failure });
      this.#print(`${mark} ${name.padEnd(58)} ${seconds.toFixed(1).padStart(6)} s`);
    };
    // A step that is quick needs no announcement, and a slow one should not look like a hang.
    const announcement = setTimeout(() => this.#print(styleText("dim", `… ${name}`)), 5000);
    try {
      const value = await action();
      finish(styleText("green", "✓"));
      return value;
    } catch (error) {
      const cause = causeOf(interrupted.aborted ? interrupted.reason : error);
      finish(styleText("red", "✗"), cause);
      throw new Error(`the step "${name}" failed: ${cause}`);
    } finally {
      clearTimeout(announcement);
    }
  }
}

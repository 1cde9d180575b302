import { hash } from "node:crypto";
import type { Schedule } from "@postroom/core/owner-settings";
import { Cron } from "croner";

/** A job keeps its id while it keeps its times and its name, or without a name its prompt. */
export function jobId({ name, prompt, cron, time_zone }: Schedule): string {
  return `job/${hash("sha256", JSON.stringify([name ?? prompt, cron, time_zone])).slice(0, 16)}`;
}

export class Timetable {
  readonly #cron: Cron;

  constructor({ cron, time_zone }: Pick<Schedule, "cron" | "time_zone">) {
    this.#cron = new Cron(cron, { timezone: time_zone });
  }

  firstAfter(time: number): number {
    return this.#cron.nextRun(new Date(time))?.getTime() ?? Number.POSITIVE_INFINITY;
  }

  /** The last time in `(after, now]`. Of the runs that were missed, only that one is still wanted. */
  lastDue(after: number, now: number): number | undefined {
    if (this.firstAfter(after) > now) return undefined;
    const last = this.#cron.previousRuns(1, new Date(now + 1))[0]?.getTime();
    return last !== undefined && last > after && last <= now ? last : this.firstAfter(after);
  }
}

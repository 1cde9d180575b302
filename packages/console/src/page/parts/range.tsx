import { HOUR } from "@postroom/core/time";
import type { Step } from "@postroom/ledger/owner/activity";
import { useView } from "../live.ts";
import { Choices } from "./basics.tsx";

export interface Range {
  key: string;
  name: string;
  steps: number;
  stepHours: number;
  /** What the last step is called. */
  last: string;
  nameOf(step: Step): string;
}

const hourOf = ({ start }: Step) => new Date(start).toLocaleString(undefined, { weekday: "short", hour: "numeric" });
// Named by its middle, so that a change of the clocks does not move a day's name to the day before.
const dayOf = ({ start }: Step) =>
  new Date(Date.parse(start) + 12 * HOUR).toLocaleDateString(undefined, { month: "short", day: "numeric" });

const RANGES = {
  day: { key: "day", name: "24 hours", steps: 24, stepHours: 1, last: "Now", nameOf: hourOf },
  fortnight: { key: "fortnight", name: "14 days", steps: 14, stepHours: 24, last: "Today", nameOf: dayOf },
  month: { key: "month", name: "30 days", steps: 30, stepHours: 24, last: "Today", nameOf: dayOf },
} satisfies Record<string, Range>;

export function rangeIn(query: URLSearchParams, fallback: keyof typeof RANGES): Range {
  return Object.values(RANGES).find(({ key }) => key === query.get("range")) ?? RANGES[fallback];
}

/** The start of a range whose last step is the owner's present hour or day. */
export function startOf({ steps, stepHours }: Range): string {
  const last = new Date();
  last.setMinutes(0, 0, 0);
  if (stepHours === 24) last.setHours(0);
  return new Date(last.getTime() - (steps - 1) * stepHours * HOUR).toISOString();
}

export function useActivity(range: Range): Step[] | undefined {
  return useView("activity", { since: startOf(range), step_hours: range.stepHours, steps: range.steps }).data?.steps;
}

export function RangeChoices({ range }: { range: Range }) {
  const options = Object.fromEntries(Object.values(RANGES).map(({ key, name }) => [key, name]));
  return <Choices label="Period" name="range" chosen={range.key} options={options} />;
}

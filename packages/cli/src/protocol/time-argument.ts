import { timeSchema } from "@postroom/core/schemas";
import { DAY, HOUR, SECOND, wholeSecond } from "@postroom/core/time";
import { InvalidArgumentError } from "commander";

const UNITS: Record<string, number> = { s: SECOND, m: 60 * SECOND, h: HOUR, d: DAY, w: 7 * DAY };

/** Reads a time with a zone, a date (its start in UTC), or an age such as `12h`. */
export function parseTimeArgument(text: string): Date {
  const [, amount, unit = ""] = /^(\d{1,5})([smhdw])$/.exec(text) ?? [];
  if (amount) return new Date(wholeSecond(new Date()) - Number(amount) * (UNITS[unit] ?? 0));

  const time = timeSchema.safeParse(/^\d{4}-\d\d-\d\d$/.test(text) ? `${text}T00:00:00Z` : text);
  if (time.success) return new Date(time.data);
  throw new InvalidArgumentError(
    "Expected a time with a zone (2026-05-13T09:30:00Z), a date (2026-05-13) or an age (30m, 12h, 7d).",
  );
}

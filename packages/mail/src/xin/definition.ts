import { type Command, InvalidArgumentError, Option } from "commander";
import type { Meta } from "./envelope.ts";
import type { Scope } from "./scope.ts";

export interface Definition<Flags = never> {
  summary: string;
  /** Whether the command honours `--dry-run`. The others refuse it. */
  rehearses?: boolean;
  /** Adds the arguments and flags. */
  declare(command: Command): void;
  run(scope: Scope, args: string[], flags: Flags): Promise<{ data: object; meta?: Meta }>;
}

/** A flag that may be given more than once. */
export function repeatable(flags: string, description: string): Option {
  return new Option(flags, description).argParser((value, earlier: string[] = []) => [...earlier, value]);
}

export function positiveInteger(value: string): number {
  if (!/^[1-9]\d{0,8}$/.test(value)) throw new InvalidArgumentError("It must be a whole number above 0.");
  return Number(value);
}

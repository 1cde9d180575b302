import { readFileSync, statSync } from "node:fs";
import { getSystemErrorMessage } from "node:util";
import { printable } from "@postroom/core/printable";
import { textOf } from "@postroom/core/text";
import { InputError } from "@postroom/core/validation";

/** Reads a UTF-8 file without its byte-order mark. */
export function readText(path: string, limit: number): string {
  try {
    if (statSync(path).size > limit) throw tooLarge(path, limit);
    return textOf(readFileSync(path), path);
  } catch (error) {
    throw asInputError(error, path);
  }
}

export function tooLarge(source: string, limit: number): InputError {
  return new InputError(printable(`${source}: larger than the limit of ${limit / 2 ** 20} MiB`));
}

/** Turns a failure to read an input into an error about that input. Any other error is thrown on. */
export function asInputError(error: unknown, path: string): InputError {
  if (error instanceof InputError) return error;
  if (!(error instanceof Error && "errno" in error && typeof error.errno === "number")) throw error;
  return new InputError(printable(`${path}: cannot be read: ${getSystemErrorMessage(error.errno)}`));
}

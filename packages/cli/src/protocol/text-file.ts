import { isUtf8 } from "node:buffer";
import { readFileSync, statSync } from "node:fs";
import { getSystemErrorMessage } from "node:util";
import { printable } from "@postroom/core/printable";
import { InputError } from "@postroom/core/validation";

const BYTE_ORDER_MARK = /^\ufeff/;

/** Reads a UTF-8 file without its byte-order mark. */
export function readText(path: string, limit: number): string {
  try {
    if (statSync(path).size > limit) throw tooLarge(path, limit);
    const bytes = readFileSync(path);
    if (!isUtf8(bytes)) throw notUtf8(path);
    return bytes.toString().replace(BYTE_ORDER_MARK, "");
  } catch (error) {
    throw asInputError(error, path);
  }
}

export function tooLarge(source: string, limit: number): InputError {
  return new InputError(printable(`${source}: larger than the limit of ${limit / 2 ** 20} MiB`));
}

export function notUtf8(source: string): InputError {
  return new InputError(printable(`${source}: expected UTF-8 text; save it again in that encoding`));
}

/** Turns a failure to read an input into an error about that input. Any other error is thrown on. */
export function asInputError(error: unknown, path: string): InputError {
  if (error instanceof InputError) return error;
  if (!(error instanceof Error && "errno" in error && typeof error.errno === "number")) throw error;
  return new InputError(printable(`${path}: cannot be read: ${getSystemErrorMessage(error.errno)}`));
}

import { printable } from "./printable.ts";
import { InputError } from "./validation.ts";

/** UTF-8 as text, without its byte-order mark. `source` names the bytes in the error. */
export function textOf(bytes: Uint8Array, source: string): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw notUtf8(source);
  }
}

export function notUtf8(source: string): InputError {
  return new InputError(printable(`${source}: expected UTF-8 text; convert it to that encoding`));
}

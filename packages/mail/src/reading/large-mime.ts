import { readApart, serveReading } from "./apart.ts";
import { type Content, parseMime } from "./mime.ts";

/** `parseMime`, in a process of its own. */
export function parseLargeMime(raw: Uint8Array, maxCharacters: number): Promise<Content> {
  return readApart(import.meta.url, raw, [String(maxCharacters)]);
}

if (import.meta.main) void serveReading((raw, [maxCharacters]) => parseMime(raw, Number(maxCharacters)));

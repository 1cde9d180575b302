import { type Content, parseMime } from "./mime.ts";

/** Up to this size, even dense HTML holds the event loop for only a fraction of a second. */
export const LARGE_MAIL_BYTES = 2 ** 20;

/** Ten times what a turn is shown. */
export const AGENT_CHARACTERS = 1_000_000;

/** Reads a MIME message of any size without stalling this process. Text past `maxCharacters` is left out. */
export async function contentOf(raw: Uint8Array, maxCharacters = Number.POSITIVE_INFINITY): Promise<Content> {
  if (raw.length <= LARGE_MAIL_BYTES) return parseMime(raw, maxCharacters);
  const { parseLargeMime } = await import("./large-mime.ts");
  return parseLargeMime(raw, maxCharacters);
}

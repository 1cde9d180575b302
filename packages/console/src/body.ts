import { textOf } from "@postroom/core/text";
import { parseJson } from "@postroom/core/validation";
import { HTTPException } from "hono/http-exception";

const MAX_BODY_BYTES = 2 ** 20;

/**
 * Reads a body, and stops at the limit. Hono's own limit copies a chunked request, which fails unless the server
 * replaces the process's global Request, and the agent's does not.
 */
export async function readBody(request: Request): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  // Cancelling would close the connection before the refusal is sent.
  for await (const chunk of request.body?.values({ preventCancel: true }) ?? []) {
    size += chunk.length;
    if (size > MAX_BODY_BYTES) throw new HTTPException(413, { message: "The body is larger than the limit of 1 MiB." });
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

export function jsonIn(body: Buffer): unknown {
  return parseJson(textOf(body, "the body"), "the body");
}

import type { JmapClient } from "@postroom/mail/jmap/client";
import { OTHER_CALLS } from "@postroom/mail/sending/submit";
import { type Finding, failure, ok, warning } from "../finding.ts";

/** Signing in has shown the core, mail and submission capabilities. This looks at the limits and the WebSocket. */
export async function checkCapabilities(client: JmapClient): Promise<Finding> {
  const { maxCallsInRequest } = client.limits;
  if (maxCallsInRequest <= OTHER_CALLS) {
    const text = `The server takes ${maxCallsInRequest} calls in a request, too few to send safely.`;
    return failure(text, "Raise its maxCallsInRequest to 16, the least that RFC 8620 suggests.");
  }
  if (!client.webSocketUrl) return ok("JMAP mail and submission, over HTTP.");
  if (await client.openSocket()) return ok("JMAP mail and submission, over a WebSocket.");
  return warning(
    `The WebSocket at ${client.webSocketUrl} does not open. Over HTTP, a send that is cut off can end as uncertain.`,
    "Let the proxy in front of the server pass WebSocket upgrades, and check the public URL in the server's settings.",
  );
}

// Decides what to do about one key. No I/O.
import type { Attempt, History } from "./look.ts";
import type { Outcome } from "./outcome.ts";

/** `release` sends only while a draft is kept. `discard` removes such a draft. */
export type Intent = "state" | "send" | "hold" | "release" | "discard";

export type Step =
  { action: "write" | "wait" | "discard" | "report-unsent" | "report-done" } | { action: "report"; attempt: Attempt };

export function nextStep(
  { intent, written }: { intent: Intent; written?: boolean },
  { done, attempts }: History,
): Step {
  const latest = (...kinds: Outcome["kind"][]) => attempts.findLast(({ outcome }) => kinds.includes(outcome.kind));
  const accepted = latest("accepted");
  if (accepted) return { action: "report", attempt: accepted };
  if (done) return { action: "report-done" };
  if (latest("running")) return { action: "wait" };
  const ended = latest("uncertain") ?? latest("refused") ?? (written ? latest("deferred") : undefined);
  if (ended) return { action: "report", attempt: ended };

  // From here on it is certain that nothing was sent.
  const kept = latest("deferred") ?? latest("held");
  if (intent === "send" || (intent === "hold" && !kept) || (intent === "release" && kept)) return { action: "write" };
  if (!kept) return { action: "report-unsent" };
  return intent === "discard" ? { action: "discard" } : { action: "report", attempt: kept };
}

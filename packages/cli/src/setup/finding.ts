import { printable } from "@postroom/core/printable";

/** What one check found. A `warning` leaves the agent working; a `failure` does not, or leaves it unsafe. */
export type Finding =
  { status: "ok" | "skipped"; text: string } | { status: "warning" | "failure"; text: string; remedy: string };

export const ok = (text: string): Finding => ({ status: "ok", text });
export const skipped = (text: string): Finding => ({ status: "skipped", text });
export const warning = (text: string, remedy: string): Finding => ({ status: "warning", text, remedy });
export const failure = (text: string, remedy: string): Finding => ({ status: "failure", text, remedy });

/** A finding's sentences, one a line. They may quote a server, a provider or a sender. */
export function linesOf(finding: Finding): string[] {
  const lines = "remedy" in finding ? [finding.text, finding.remedy] : [finding.text];
  return lines.map((line) => printable(line.replace(/\s+/g, " ").trim()));
}

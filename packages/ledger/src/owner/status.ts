import { formatTime, SECOND } from "@postroom/core/time";
import type { Store } from "../store.ts";

/** The agent reports every 30 seconds. One that was killed cannot say so, and is known by its silence. */
const SILENCE_MS = 90 * SECOND;

/** What the agent says of itself, for commands and consoles in other processes. */
export interface AgentReport {
  running: boolean;
  address: string;
  model: string;
  url: string;
  policyPath: string;
  /** What is wrong, by part. */
  problems: Record<string, string>;
}

export interface AgentStatus extends AgentReport {
  reportedAt: string;
}

export function reportStatus(store: Store, report: AgentReport): void {
  const replace = store.sql("INSERT OR REPLACE INTO agent_status VALUES (1, ?, ?)");
  store.write(() => replace.run(store.now().getTime(), JSON.stringify(report)));
}

/** Undefined if no agent has ever run on this ledger. */
export function readStatus(store: Store): AgentStatus | undefined {
  const row = store.get<{ at: number; json: string }>("SELECT reported_at AS at, json FROM agent_status");
  if (!row) return undefined;
  const report: AgentReport = JSON.parse(row.json);
  const running = report.running && store.now().getTime() - row.at < SILENCE_MS;
  return { ...report, running, reportedAt: formatTime(row.at) };
}

/** Differs from the last mark whenever this process, or any other, has written to the ledger since. */
export function changeMark(store: Store): string {
  const query = "SELECT data_version || '.' || total_changes() AS mark FROM pragma_data_version";
  return store.get<{ mark: string }>(query)?.mark ?? "";
}

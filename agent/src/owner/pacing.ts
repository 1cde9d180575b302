import type { Pace } from "@postroom/ledger/notices";

/** "At once" still lets what happened together go together, and lets a reply go first. */
export const SETTLE_MS = 1000;
/** More urgent notices than this in one gathering time are a flood. */
export const FLOOD = 5;

export interface LaneState {
  pace: Pace;
  oldestAt: number;
  /** When the lane's last batch was made. */
  sealedAt: number | undefined;
  flooded: boolean;
}

/** When a lane's waiting notices go out. */
export function dueAt({ pace, oldestAt, sealedAt, flooded }: LaneState, gatherMs: number): number {
  if (pace === "soon") return oldestAt + gatherMs;
  const atOnce = oldestAt + SETTLE_MS;
  return flooded && sealedAt !== undefined ? Math.max(atOnce, sealedAt + gatherMs) : atOnce;
}

const FIRST_PAUSE_MS = 500;
const LONGEST_PAUSE_MS = 15_000;

/** The pause before a watch is opened again. It varies, so that hundreds do not all return to a recovering server at once. */
export function reconnectPauseMs(failures: number): number {
  return Math.min(FIRST_PAUSE_MS * 1.5 ** failures, LONGEST_PAUSE_MS) * (1 + Math.random());
}

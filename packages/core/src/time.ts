export const SECOND = 1000;
export const HOUR = 3600 * SECOND;
export const DAY = 24 * HOUR;

let lastTime = Number.NaN;
let lastText = "";

/** Writes a time as the protocol does: UTC, with a fraction only where there is one. */
export function formatTime(time: number): string {
  // A batch shares one decision time, and formatting it again would cost as much as the routing.
  if (time !== lastTime) {
    lastText = new Date(time).toISOString().replace(".000Z", "Z");
    lastTime = time;
  }
  return lastText;
}

/** The protocol's records are stamped to the second. */
export function wholeSecond(time: Date): number {
  return Math.floor(time.getTime() / SECOND) * SECOND;
}

import { getHeapStatistics, setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

/** Set here and not on a command line, where a flag that a later Node has dropped would stop the start. */
const FLAGS = [
  // Mail is too rare for V8 to find its code hot, so all of it would stay in the interpreter.
  "--always-sparkplug",
  "--no-lazy-feedback-allocation",
  // The young generation is small, and waking helper threads takes longer than collecting it.
  "--no-parallel-scavenge",
  // One job of the mid-tier compiler can take 20 MiB, which malloc never gives back. TurboFan still gets the hot loops.
  "--no-maglev",
  // Optimising fetch's HTTP parser takes 30 MiB in the same way.
  "--no-wasm-tier-up",
  "--no-wasm-dynamic-tiering",
];

const LOOK_EVERY_MS = 5_000;
/** A process that works for less than this share of the time is at rest. */
const RESTING_SHARE = 0.05;
const SLACK_BYTES = 3 * 2 ** 20;

/** Suits V8 to a process that runs for months and mostly waits. Both halves of the loop call it once. */
export function tuneEngine(): void {
  for (const flag of FLAGS) setFlagsFromString(flag);
  collectAtRest();
}

/** Left alone, V8 may keep the garbage of a burst, tens of megabytes, until the next burst needs the room. */
function collectAtRest(): void {
  let before = performance.eventLoopUtilization();
  let least = 0;
  setInterval(() => {
    const { utilization } = performance.eventLoopUtilization(before);
    if (utilization < RESTING_SHARE && heapBytes() > least + SLACK_BYTES) {
      collectGarbage();
      least = heapBytes();
    }
    before = performance.eventLoopUtilization();
  }, LOOK_EVERY_MS).unref();
}

const heapBytes = () => getHeapStatistics().total_physical_size;

function collectGarbage(): void {
  setFlagsFromString("--expose-gc");
  // Only this flavour compacts the heap and hands its pages back.
  runInNewContext('gc({ type: "major", flavor: "last-resort" })');
}

import * as fc from "fast-check";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { WorkQueue } from "../src/kube/work-queue.ts";

beforeEach(() => void vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date"] }));
afterEach(() => void vi.useRealTimers());

test("every add is followed by a run that starts after it, and no name runs twice at once", async () => {
  const adds = fc.array(fc.record({ name: fc.constantFrom("a", "b", "c"), afterMs: fc.nat(15) }));
  await fc.assert(
    fc.asyncProperty(adds, async (script) => {
      const unserved = new Set<string>();
      const running = new Set<string>();
      let overlaps = 0;
      const queue = new WorkQueue(async (name) => {
        overlaps += Number(running.has(name));
        running.add(name);
        unserved.delete(name);
        await new Promise((resolve) => setTimeout(resolve, 10));
        running.delete(name);
      }, 2);
      queue.start();
      for (const { name, afterMs } of script) {
        await vi.advanceTimersByTimeAsync(afterMs);
        unserved.add(name);
        queue.add(name);
      }
      await vi.advanceTimersByTimeAsync(1000);
      expect({ unserved: [...unserved], overlaps }).toEqual({ unserved: [], overlaps: 0 });
    }),
    { seed: 3 },
  );
});

test("a failing name is retried ever more slowly, up to once a minute, and a success resets that", async () => {
  const times: number[] = [];
  const queue = new WorkQueue(async () => {
    if (times.push(Date.now()) !== 13) {
      throw new Error("broken");
    }
    return { againInMs: 7 };
  }, 1);
  queue.start();
  queue.add("a");
  await vi.advanceTimersByTimeAsync(230_000);

  const pauses = times.slice(1, 15).map((time, index) => time - times[index]);
  expect(pauses).toEqual([100, 200, 400, 800, 1600, 3200, 6400, 12_800, 25_600, 51_200, 60_000, 60_000, 7, 100]);
});

test("a name that keeps asking to run again does so ever more slowly, until it is added", async () => {
  const times: number[] = [];
  const queue = new WorkQueue(async () => {
    times.push(Date.now());
    return { againInMs: 16_000 };
  }, 1);
  queue.start();
  queue.add("a");
  await vi.advanceTimersByTimeAsync(191_000);
  queue.add("a");
  await vi.advanceTimersByTimeAsync(16_000);

  const pauses = times.slice(1).map((time, index) => time - times[index]);
  expect(pauses).toEqual([16_000, 24_000, 36_000, 54_000, 60_000, 1000, 16_000]);
});

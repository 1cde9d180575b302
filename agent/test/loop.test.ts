import * as fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { backoffMs } from "../src/backoff.ts";
import { newestWithin } from "../src/loop/conversations.ts";
import { Loop } from "../src/loop/loop.ts";

const SEEDED = { seed: 1, numRuns: 200 };
const createLoop = (options = {}) =>
  new Loop({ places: () => 2, onSurvey() {}, onSurveyError: () => 1, onWakeError() {}, ...options });

afterEach(() => vi.useRealTimers());

test("however wakes wait, fail and finish, each conversation keeps its order and each lane its limit", async () => {
  const wake = fc.record({
    conversation: fc.constantFrom("a", "b", "c", "d"),
    lane: fc.constantFrom("x", "y"),
    waits: fc.nat(2),
    throws: fc.boolean(),
  });
  const property = fc.asyncProperty(
    fc.scheduler(),
    fc.array(wake, { minLength: 1, maxLength: 20 }),
    async (scheduler, wakes) => {
      const loop = createLoop();
      const running = { x: 0, y: 0 };
      let mostAtOnce = 0;
      const steps = [];
      const all = Promise.withResolvers();
      for (const [index, { conversation, lane, waits, throws }] of wakes.entries()) {
        let waited = 0;
        const run = async () => {
          mostAtOnce = Math.max(mostAtOnce, ++running[lane]);
          await scheduler.schedule(Promise.resolve());
          running[lane]--;
          if (waited++ < waits) return { after: scheduler.schedule(Promise.resolve()) };
          if (steps.push({ conversation, index }) === wakes.length) all.resolve();
          if (throws) throw new Error("A wake failed.");
          return undefined;
        };
        loop.enqueue({ conversation, lane, run });
      }
      await scheduler.waitFor(all.promise);

      expect(mostAtOnce).toBeLessThanOrEqual(2);
      for (const finished of Map.groupBy(steps, ({ conversation }) => conversation).values()) {
        expect(finished).toEqual(finished.toSorted((a, b) => a.index - b.index));
      }
    },
  );
  await fc.assert(property, SEEDED);
});

test("a lane that is full holds up no other", async () => {
  const loop = createLoop();
  for (const n of [1, 2, 3]) loop.enqueue({ conversation: `flood ${n}`, lane: "x", run: () => new Promise(() => {}) });
  const run = vi.fn(async () => undefined);
  loop.enqueue({ conversation: "contact", lane: "y", run });
  await vi.waitFor(() => expect(run).toHaveBeenCalledOnce());
});

test("a wake that steps aside frees its place but not its conversation, and a stop waits for it", async () => {
  const loop = createLoop({ places: () => 1 });
  const release = Promise.withResolvers();
  const steps = [];
  const enqueue = (conversation, run) => loop.enqueue({ conversation, lane: "x", run });
  enqueue("a", async () => {
    loop.stepAside("a");
    await release.promise;
    steps.push("first of a");
  });
  enqueue("a", async () => void steps.push("second of a"));
  enqueue("b", async () => void steps.push("b"));
  await vi.waitFor(() => expect(steps).toEqual(["b"]));
  setImmediate(release.resolve);
  await loop.stop();
  expect(steps).toEqual(["b", "first of a"]);
});

test("events during a survey become one more survey, and do not put off the schedule", async () => {
  vi.useFakeTimers();
  const loop = createLoop();
  const causes = [];
  let wake = () => {};
  loop.add({
    name: "test",
    intervalMs: () => 1_000,
    watch(onEvent) {
      wake = onEvent;
    },
    survey(cause) {
      causes.push(cause);
      return new Promise((resolve) => setTimeout(resolve, 10));
    },
  });
  for (const _ of [1, 2, 3]) wake();
  await vi.advanceTimersByTimeAsync(900);
  expect(causes).toEqual(["schedule", "event"]);
  wake();
  await vi.advanceTimersByTimeAsync(200);
  expect(causes).toEqual(["schedule", "event", "event", "schedule"]);
  await loop.stop();
});

test("history keeps the longest run of newest exchanges that fits", async () => {
  const exchanges = fc.array(fc.record({ messages: fc.array(fc.string()) }));
  const size = (kept) => kept.reduce((sum, { messages }) => sum + JSON.stringify(messages).length, 0);
  const property = fc.property(exchanges, fc.nat(300), (given, most) => {
    const kept = newestWithin(given, most);
    const all = given.filter((exchange) => size([exchange]) <= most);
    expect(kept).toEqual(all.slice(all.length - kept.length));
    expect(size(kept)).toBeLessThanOrEqual(most);
    if (kept.length < all.length) expect(size(all.slice(-kept.length - 1))).toBeGreaterThan(most);
  });
  await fc.assert(property, SEEDED);
});

test("a wait is never shorter than Retry-After, and otherwise never over its ceiling", async () => {
  const property = fc.property(fc.integer({ min: 1, max: 5_000 }), fc.nat(3_600_000), (failures, retryAfterMs) => {
    const wait = backoffMs(failures, 60_000, retryAfterMs);
    expect(wait).toBeGreaterThanOrEqual(Math.max(retryAfterMs, 250));
    expect(wait).toBeLessThanOrEqual(Math.max(retryAfterMs, 60_000));
  });
  await fc.assert(property, SEEDED);
});

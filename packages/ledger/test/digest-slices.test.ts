import { HOUR } from "@postroom/core/time";
import { expect, test } from "vitest";
import { previewDigest } from "../src/digests.ts";
import { digestInSlices } from "../src/owner/digest-slices.ts";
import { envelope, NOW, policy, scratchLedger } from "./scratch-ledger.ts";

const SENDERS = ["boss@example.org", "spam@example.org", "ada@example.com"];
const hour = (count) => new Date(NOW.getTime() + count * HOUR);

test("a digest in slices is the whole digest, and the ledger takes writes meanwhile", async () => {
  const scratch = scratchLedger();
  const { ledger } = scratch;
  // Each hour's messages share one second. The first and the last hour lie outside the period.
  for (const [batch, size] of [3, 1100, 1, 500, 3].entries()) {
    const arrivals = Array.from({ length: size }, (_, n) => ({
      envelope: envelope(`${batch}-${n}`, {
        from: SENDERS[n % 3],
        subject: "The same again",
        created_at: hour(batch).toISOString(),
      }),
    }));
    ledger.load(arrivals, policy);
    scratch.passHours(1);
  }
  ledger.scan(policy);
  ledger.judge("1-2", "correct");
  const period = { start: hour(1), end: hour(4) };
  const whole = previewDigest(ledger.store, period, 0);
  expect(whole.stats.total_filtered + whole.stats.total_passed).toBe(1601);
  expect(whole.items[0].message_id).toMatch(/^0-/);

  using other = scratch.open();
  let writes = 0;
  const write = () => {
    for (const each of [other, ledger]) each.judge("4-0", "correct");
    writes++;
    pending = setImmediate(write);
  };
  let pending = setImmediate(write);
  const sliced = await digestInSlices(ledger.store, period, 0).finally(() => clearImmediate(pending));
  expect(JSON.stringify(sliced)).toBe(JSON.stringify(whole));
  expect(writes).toBeGreaterThanOrEqual(4);
});

import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Dice } from "../src/chaos/dice.ts";
import { Network } from "../src/chaos/network.ts";
import { complaints, tallyReplies } from "../src/chaos/outcome.ts";

const SEND = { transport: "http", path: "/jmap", methods: ["Email/set", "EmailSubmission/set"] };
const CLEAN = { lost: 0, duplicated: 0, unfiled: 0 };

function stepsAfter(exchange, requests, seed = 1) {
  const network = new Network(new Dice(seed, "network"));
  for (let request = 0; request < requests; request++) {
    network.faultFor(exchange);
  }
  return network.steps;
}

test("a mail with no queued reply is lost, and one with several is duplicated", () => {
  const sent = ["none", "one", "three"].map((name) => ({ messageId: [name], text: `${name}\r\n` }));

  const replies = tallyReplies(sent, new Map(Object.entries({ one: 1, three: 3, unrelated: 2 })));

  expect(replies).toEqual({ mails: 3, lost: 1, duplicated: 1, wrong: { none: 0, three: 3 } });
});

test.each([
  [{ lost: 2 }, "2 lost"],
  [{ duplicated: 1 }, "1 answered more than once"],
  [{ unfiled: 3 }, "3 not filed in Processed"],
])("%j fails a run", (wrong, complaint) => {
  expect(complaints({ ...CLEAN, ...wrong, steps: stepsAfter(SEND, 200) })).toEqual([complaint]);
});

test("a run whose faults hit only other requests proves nothing, and fails", () => {
  const steps = stepsAfter({ ...SEND, methods: ["Mailbox/set"] }, 200);

  expect(complaints({ ...CLEAN, steps })).toEqual([expect.stringContaining("no send met the fault")]);
});

test("whatever the seed, sends meet every kind of fault, and the seed repeats them", async () => {
  await fc.assert(
    fc.property(fc.nat(), (seed) => {
      const steps = stepsAfter(SEND, 200, seed);
      expect(complaints({ ...CLEAN, steps })).toEqual([]);
      expect(stepsAfter(SEND, 200, seed)).toEqual(steps);
    }),
    { seed: 1, numRuns: 30 },
  );
});

import { describeMailServers } from "@postroom/testkit/describe-mail-servers";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { MailError } from "../src/mail-error.ts";
import { correspondence, isSend } from "./correspondence.ts";

const MAILS = 12;
const FAULTS = 12;
const TIMEOUT_MS = 10_000;

const fault = fc.oneof(
  fc.constant({ kind: "drop" }),
  fc.constant({ kind: "lose-response" }),
  fc.record({ kind: fc.constant("cut"), afterMs: fc.integer({ min: 0, max: 20 }) }),
);

describeMailServers("sending under faults", (server) => {
  test("every mail of a crowd is answered once, whichever requests break", async () => {
    const { start, sender, agent, agentView, person, proxy, sends } = await correspondence(server());
    await agentView.load(Array.from({ length: MAILS }, () => ({ from: person.address, to: agent.address })));
    const originals = await agentView.emails();
    const plan = await fc.sample(fc.tuple(fault, fc.boolean()), { seed: 7, numRuns: FAULTS });
    const { outbox } = await start({ timeoutMs: TIMEOUT_MS });
    proxy.rule = (exchange) => {
      const [next, atSend] = plan[0] ?? [];
      const due = atSend ? isSend(exchange) : exchange.methods.includes("Email/set");
      return next && due ? plan.shift()[0] : undefined;
    };

    let wordings = 0;
    async function answer(id: string) {
      const reply = { to: [{ email: person.address }], subject: "Re", text: `wording ${wordings++}` };
      return outbox.send({ replyTo: id }, reply).catch((error) => {
        if (error instanceof MailError && error.temporary) return answer(id);
        throw error;
      });
    }
    const states = [];
    for (const crowd of Object.values(Object.groupBy(originals, (_, n) => n % 4))) {
      states.push(...(await Promise.all(crowd.map(({ id }) => answer(id)))));
    }

    expect(plan.length).toBeLessThan(FAULTS / 2);
    expect(states.map(({ status }) => status)).toEqual(Array(MAILS).fill("sent"));
    expect((await sends()).map(({ messageId }) => messageId).sort()).toEqual(
      states.map(({ messageId }) => messageId).sort(),
    );
    expect([await sender.count("Inbox"), await agentView.count("Sent")]).toEqual([MAILS, MAILS]);
  });
});

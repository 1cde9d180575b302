import type { Email } from "@postroom/testkit/email";
import { DEMO_USER, RESEARCHER } from "@postroom/testkit/mail-server";
import { describe, expect, test } from "vitest";
import { eventsIn } from "../src/round-trip/agent-log.ts";
import {
  checkAuthority,
  checkOwnerTold,
  checkReceipts,
  checkRestart,
  checkRoundTrip,
  checkScriptedText,
  demand,
} from "../src/round-trip/checks.ts";
import { observation, probe, reply, send } from "./support/round-trip.ts";

const replying = (changes: Partial<Email>) => ({ replies: [{ ...reply, ...changes }] });

describe("the round trip", () => {
  test("passes with one threaded reply, sent once, and the probe filed", () => {
    expect(checkRoundTrip(probe, observation)).toEqual([]);
  });

  test("passes when other accounts send mail too", () => {
    const queued = [send, { from: DEMO_USER, to: [RESEARCHER], messageId: "probe@mx" }];
    expect(checkRoundTrip(probe, { ...observation, queued })).toEqual([]);
  });

  test.each([
    ["no reply", { replies: [] }, "holds 0 replies"],
    ["two replies", { replies: [reply, { ...reply, id: "again" }] }, "holds 2 replies"],
    ["a second reply outside the thread", { replies: [reply, { ...reply, inReplyTo: null }] }, "holds 2 replies"],
    ["a wrong sender", replying({ from: [{ email: "other@outfitter.test" }] }), "From is other@outfitter.test"],
    ["no sender", replying({ from: null }), "From is empty"],
    ["a wrong recipient", replying({ to: [{ email: RESEARCHER }] }), `To is ${RESEARCHER}`],
    ["a further recipient", replying({ to: [{ email: DEMO_USER }, { email: "b@c.test" }] }), "b@c.test"],
    ["a Cc", replying({ cc: [{ email: "b@c.test" }] }), "has a Cc"],
    ["no In-Reply-To", replying({ inReplyTo: null }), "In-Reply-To lacks <probe@mx>"],
    ["another mail's In-Reply-To", replying({ inReplyTo: ["xprobe@mx"] }), "In-Reply-To lacks <probe@mx>"],
    ["no References", replying({ references: null }), "References lacks <probe@mx>"],
    ["an empty reply", replying({ text: "\r\n" }), "has no text"],
    ["a repeat that the Inbox hid", { queued: [send, send] }, "queued 2 mails"],
    ["a reply that the server never queued", { queued: [] }, "queued 0 mails"],
    ["a hidden recipient", { queued: [{ ...send, to: [DEMO_USER, "b@c.test"] }] }, "b@c.test"],
    ["a send that is not the reply", { queued: [{ ...send, messageId: "other@mx" }] }, "<other@mx>"],
    ["the probe still in INBOX", { mailboxes: { INBOX: ["probe@mx"] } }, "is in INBOX, and should"],
    ["the probe copied", { mailboxes: { INBOX: ["probe@mx"], Processed: ["probe@mx"] } }, "in INBOX and Processed"],
    ["the probe deleted", { mailboxes: { INBOX: [], Processed: [] } }, "in no mailbox"],
  ])("fails with %s", (_, changes, problem) => {
    expect(() => demand(checkRoundTrip(probe, { ...observation, ...changes }))).toThrow(problem);
  });

  test("cannot be judged without the server's Message-ID", () => {
    expect(() => checkRoundTrip({ ...probe, messageId: null }, observation)).toThrow("has no Message-ID");
  });
});

describe("the restart", () => {
  const events = [{ event: "ready" }, { event: "surveyed", found: 0 }];
  const restart = { podBefore: "a", podAfter: "b", events, before: observation, after: observation };

  test("passes when a new pod surveys and finds nothing", () => {
    expect(checkRestart(restart)).toEqual([]);
  });

  test.each([
    ["the same pod", { podAfter: "a" }, "the same as before"],
    ["a pod that only started", { events: [{ event: "ready" }] }, "has not surveyed"],
    ["mail to handle again", { events: [{ event: "surveyed", found: 1 }] }, "found 1 mails"],
    ["another reply in the first one's place", { after: { ...observation, ...replying({ id: "new" }) } }, "changed"],
  ])("fails with %s", (_, changes, problem) => {
    expect(checkRestart({ ...restart, ...changes })).toEqual([expect.stringContaining(problem)]);
  });
});

test("the scripted reply has to quote the probe", () => {
  expect(checkScriptedText("probe-1", [reply])).toEqual([]);
  expect(checkScriptedText("probe-2", [reply])).toHaveLength(1);
});

test("the sender has to have been proven and direct", () => {
  expect(checkAuthority([{ event: "replied", authority: "full" }])).toEqual([]);
  expect(checkAuthority([{ event: "replied", authority: "public" }])).toHaveLength(1);
  expect(checkAuthority([])).toHaveLength(1);
});

test("untrusted mail needs a receipt, and no turn", () => {
  expect(checkReceipts("it", [{ state: "filtered" }])).toEqual([]);
  expect(checkReceipts("it", [])).toEqual(["it has no receipt"]);
  expect(checkReceipts("it", [{ state: "surfaced" }, { state: "handled" }])).toEqual(["it was given a turn"]);
});

test("the owner has to be told of the forged mail", () => {
  expect(checkOwnerTold([{ event: "notice", message_id: "forged" }], "forged")).toEqual([]);
  expect(checkOwnerTold([{ event: "notice", message_id: "other" }], "forged")).toHaveLength(1);
});

test("the agent's events are read from among other output", () => {
  expect(eventsIn('Warning: experimental\n{"event":"ready"}\n{"event":"surv')).toEqual([{ event: "ready" }]);
});

import type { Exchange, Fault } from "@postroom/testkit/proxy/faults";
import type { Dice } from "./dice.ts";
import { isWrite, SUBMISSION } from "./network.ts";

/** When the agent is to be killed. If its moment does not come, it is killed wherever it is. */
export interface Kill {
  moment: string;
  /** Counted from the start of the process. */
  afterMs?: number;
  onModelCall?: boolean;
  /** The fault to impose, if this is the request to kill it at. */
  atRequest?: (exchange: Exchange) => Fault | undefined;
}

/** `startMs` is how long the agent last took to start, which scales the plan to the machine. */
type KillPlan = (dice: Dice, startMs: number) => Kill;

const atSubmission = (fault: Fault) => (exchange: Exchange) =>
  exchange.methods.includes(SUBMISSION) ? fault : undefined;

/** Imposes the fault on a write that follows `skipped` others. */
function atWrite(skipped: number, fault: Fault): Kill["atRequest"] {
  let left = skipped;
  return (exchange) => (isWrite(exchange) && left-- <= 0 ? fault : undefined);
}

/** Long enough to land anywhere from just before the next process is ready to well into its work. */
function pastTheRestart(dice: Dice, startMs: number): Fault {
  return { kind: "delay", ms: dice.between(startMs * 0.8, startMs * 1.2 + 1000) };
}

export const KILL_PLANS: KillPlan[] = [
  () => ({ moment: "after the server accepted a send", atRequest: atSubmission({ kind: "lose-response" }) }),
  (dice) => ({
    moment: "while the server handles a send",
    atRequest: atSubmission({ kind: "cut", afterMs: dice.between(0, 3) }),
  }),
  (dice, startMs) => ({
    moment: "with a send that arrives after the restart",
    atRequest: atSubmission(pastTheRestart(dice, startMs)),
  }),
  () => ({ moment: "before a send reaches the server", atRequest: atSubmission({ kind: "drop" }) }),
  (dice) => ({ moment: "after some write", atRequest: atWrite(dice.between(0, 3), { kind: "lose-response" }) }),
  () => ({ moment: "during a turn", onModelCall: true }),
  (dice, startMs) => ({
    moment: "with some write that arrives after the restart",
    atRequest: atWrite(dice.between(0, 3), pastTheRestart(dice, startMs)),
  }),
  (dice, startMs) => ({ moment: "at a random time", afterMs: dice.between(0, startMs * 1.5) }),
];

import type { Exchange, Fault } from "@postroom/testkit/proxy/faults";
import { type Dice, inRotation } from "./dice.ts";

export const FAULT_KINDS = ["lose-response", "cut", "drop", "delay"] as const;

type FaultKind = (typeof FAULT_KINDS)[number];

/** How often one kind of request was seen, and how often it met each fault. */
export type StepTally = Record<"requests" | FaultKind, number>;

/** A send takes several writes, so a higher rate would mostly keep the agent from reaching the later ones. */
const FAULT_RATE = { write: 0.2, read: 0.05 };
/** Stalwart delivers without recording the send if its connection closes within about 3 ms. */
const LONGEST_CUT_MS = 4;
const LONGEST_DELAY_MS = 400;

export const SUBMISSION = "EmailSubmission/set";

export function isWrite({ methods }: Exchange): boolean {
  return methods.some((method) => /\/(set|import)$/.test(method));
}

/** Picks the fault for each request, and keeps count by step. */
export class Network {
  readonly steps: Record<string, StepTally> = {};
  /** When the last delayed request reaches the server, in epoch milliseconds. */
  quietAt = 0;
  readonly #dice: Dice;

  constructor(dice: Dice) {
    this.#dice = dice;
  }

  /** `imposed` takes the place of a random choice. */
  faultFor(exchange: Exchange, imposed?: Fault): Fault | undefined {
    const tally = this.#tallyOf(exchange);
    const fault = imposed ?? this.#choose(exchange, tally);
    tally.requests++;
    if (fault && fault.kind !== "hang" && fault.kind !== "respond") {
      tally[fault.kind]++;
    }
    if (fault?.kind === "delay") {
      this.quietAt = Math.max(this.quietAt, Date.now() + fault.ms);
    }
    return fault;
  }

  #choose(exchange: Exchange, tally: StepTally): Fault | undefined {
    if (!this.#dice.chance(FAULT_RATE[isWrite(exchange) ? "write" : "read"])) {
      return undefined;
    }
    const kind = inRotation(
      FAULT_KINDS.toSorted((a, b) => tally[a] - tally[b]),
      0,
    );
    switch (kind) {
      case "cut":
        return { kind, afterMs: this.#dice.between(0, LONGEST_CUT_MS) };
      case "delay":
        return { kind, ms: this.#dice.between(1, LONGEST_DELAY_MS) };
      default:
        return { kind };
    }
  }

  #tallyOf(exchange: Exchange): StepTally {
    const step = stepOf(exchange);
    this.steps[step] ??= { requests: 0, "lose-response": 0, cut: 0, drop: 0, delay: 0 };
    return this.steps[step];
  }
}

/** Names a request by its methods, or else by the start of its path, such as `/jmap/download`. */
function stepOf({ methods, path, body }: Exchange): string {
  const calls = [...new Set(methods)].join(" ");
  if (calls !== "Email/set") {
    return calls || path.split(/[/?]/, 3).join("/");
  }
  // Several steps of a send are a lone Email/set, and differ only in what they change.
  const { create, update = {} } = JSON.parse(String(body)).methodCalls[0][1];
  const patched = Object.values<object>(update).flatMap((patch) => Object.keys(patch).map((key) => key.split("/")[0]));
  return `${calls} (${[...new Set(patched)].sort().join(", ") || (create ? "create" : "destroy")})`;
}

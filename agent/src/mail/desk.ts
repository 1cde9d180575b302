import type { Resident } from "../resident.ts";
import type { Allowance } from "./allowance.ts";

/** What the steps of a message's way work with. */
export interface Desk extends Resident {
  allowance: Allowance;
  /** Says that the message has left the folder. */
  release(emailId: string): void;
}

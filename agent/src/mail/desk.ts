import type { OwnerRequest } from "@postroom/ledger/owner/requests";
import type { Commit } from "../group-commit.ts";
import type { Resident } from "../resident.ts";
import type { Allowance } from "./allowance.ts";
import type { Shelf } from "./shelf.ts";

/** What the steps of a message's way work with. */
export interface Desk extends Resident {
  allowance: Allowance;
  commit: Commit;
  shelf: Shelf;
  /** Says that the message has left the folder. */
  release(emailId: string): void;
  /** Says that the message stays where it is until the owner has decided on its reply. */
  park(emailId: string): void;
  /** The owner's request that set the message on its way, if one did. */
  requestFor(emailId: string): OwnerRequest | undefined;
}

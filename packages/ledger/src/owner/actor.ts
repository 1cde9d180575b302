import { InputError } from "@postroom/core/validation";

/** The `actor` of every receipt and audit event that the owner causes. */
export const OWNER = "owner";

/** The action makes sense, but not for this message as it stands. */
export class RefusedError extends InputError {
  override name = "RefusedError";
}

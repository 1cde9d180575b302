import * as z from "zod/mini";

/** A part of the policy that may be left out, or be null, as it is in YAML when all its entries are commented out. */
export function section<Output>(schema: z.ZodMiniType<Output>, empty: object) {
  const orEmpty = z.transform((value): unknown => value ?? empty);
  return z.prefault(z.pipe(orEmpty, schema), empty);
}

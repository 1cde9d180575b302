import { z } from "zod";

const QUANTITY = /^([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][-+]?[0-9]+)?([KMGTPE]i|[numkMGTPE])?$/;
const DECIMAL_SUFFIXES = ["n", "u", "m", "", "k", "M", "G", "T", "P", "E"];
const BINARY_SUFFIXES = ["", "Ki", "Mi", "Gi", "Ti", "Pi", "Ei"];

export const Quantity = z
  .union([z.int(), z.string()])
  .meta({ "x-kubernetes-int-or-string": true, pattern: QUANTITY.source });
export type Quantity = z.infer<typeof Quantity>;

/** The number that a quantity stands for. The client library's own parser throws on fractions such as `1.5Gi`. */
export function amount(quantity: Quantity): number {
  const [, digits, exponent = "", suffix = ""] = QUANTITY.exec(String(quantity)) ?? [];
  if (suffix.endsWith("i")) {
    return Number(digits + exponent) * 1024 ** BINARY_SUFFIXES.indexOf(suffix);
  }
  // Scaling in the text keeps `1.1G` exact, which multiplying would not.
  const power = 3 * (DECIMAL_SUFFIXES.indexOf(suffix) - 3) + Number(exponent.slice(1));
  return Number(`${digits}e${power}`);
}

/** Writes a number of bytes exactly, in the shortest way that a suffix allows. */
export function formatBytes(bytes: number): string {
  const binary = BINARY_SUFFIXES.map((suffix, power) => ({ suffix, count: bytes / 1024 ** power }));
  const decimal = DECIMAL_SUFFIXES.slice(3).map((suffix, power) => ({ suffix, count: bytes / 1000 ** power }));
  const whole = [...binary, ...decimal].filter(({ count }) => Number.isInteger(count));
  const [shortest = { count: bytes, suffix: "" }] = whole.toSorted((a, b) => a.count - b.count);
  return `${shortest.count}${shortest.suffix}`;
}

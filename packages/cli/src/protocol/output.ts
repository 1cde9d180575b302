import { once } from "node:events";
import { printable } from "@postroom/core/printable";

const CHUNK_LENGTH = 64 * 1024;

/** Prints lines at the pace of their reader. */
export async function printLines(lines: Iterable<string>): Promise<void> {
  let chunk = "";
  for (const line of lines) {
    chunk += `${line}\n`;
    if (chunk.length < CHUNK_LENGTH) continue;
    if (!process.stdout.write(chunk)) await once(process.stdout, "drain");
    chunk = "";
  }
  if (chunk) process.stdout.write(chunk);
}

/** JSON leaves some characters that a terminal obeys as they are, so those are escaped too. */
export function jsonLine(value: unknown): string {
  return printable(JSON.stringify(value));
}

export function printIndented(value: unknown): Promise<void> {
  return printLines(JSON.stringify(value, null, 2).split("\n").values().map(printable));
}

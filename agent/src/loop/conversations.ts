import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { opendir, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import type { Message } from "./turn.ts";

/** One finished turn. */
export interface Exchange {
  /** What the turn was about. A turn that runs again replaces its earlier self. */
  id: string;
  /** Names by which the source recognises what this exchange holds. */
  holds: string[];
  messages: Message[];
}

/**
 * The newest exchanges that fit in `maxCharacters` of JSON. Whole ones only, so no tool call loses its result. One that
 * is too large by itself is left out, and pushes out no other.
 */
export function newestWithin(exchanges: Exchange[], maxCharacters: number): Exchange[] {
  const kept: Exchange[] = [];
  let room = maxCharacters;
  for (const exchange of exchanges.toReversed()) {
    const size = JSON.stringify(exchange.messages).length;
    if (size > maxCharacters) continue;
    room -= size;
    if (room < 0) break;
    kept.push(exchange);
  }
  return kept.reverse();
}

/** The history of each conversation, as one private JSON file, `{version: 1, exchanges}`. */
export class Conversations {
  readonly #folder: string;

  constructor(folder: string) {
    this.#folder = folder;
    mkdirSync(folder, { recursive: true, mode: 0o700 });
  }

  /** A file that a power cut left unreadable counts as a forgotten conversation: its thread must stay answerable. */
  read(conversation: string): Exchange[] {
    try {
      return JSON.parse(readFileSync(this.#path(conversation), "utf8")).exchanges;
    } catch (error) {
      if (error instanceof SyntaxError || (error as NodeJS.ErrnoException).code === "ENOENT") return [];
      throw error;
    }
  }

  write(conversation: string, exchanges: Exchange[]): void {
    const path = this.#path(conversation);
    writeFileSync(`${path}.new`, JSON.stringify({ version: 1, exchanges }), { mode: 0o600 });
    renameSync(`${path}.new`, path);
  }

  async forgetIdleSince(time: number): Promise<void> {
    for await (const { name } of await opendir(this.#folder)) {
      if (!name.endsWith(".json")) continue;
      const path = join(this.#folder, name);
      if ((await stat(path)).mtimeMs < time) await rm(path);
    }
  }

  #path(conversation: string): string {
    return join(this.#folder, `${createHash("sha256").update(conversation).digest("hex")}.json`);
  }
}

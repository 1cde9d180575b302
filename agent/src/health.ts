import type { Owner } from "./owner.ts";

/** What is wrong now, by part: `model`, `harness`, `policy`, or a source's name. The owner hears once of each outage. */
export class Health {
  readonly #problems = new Map<string, string>();
  readonly #owner: Owner;
  /** Whether the start has finished. */
  ready = false;

  constructor(owner: Owner) {
    this.#owner = owner;
  }

  get problems(): ReadonlyMap<string, string> {
    return this.#problems;
  }

  fail(part: string, text: string): void {
    const known = this.#problems.has(part);
    this.#problems.set(part, text);
    if (!known) this.#owner.tell({ kind: "outage", text });
  }

  recover(part: string): void {
    if (this.#problems.delete(part)) this.#owner.tell({ kind: "recovered", text: `The ${part} is working again.` });
  }
}

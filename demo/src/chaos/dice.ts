import seedrandom from "seedrandom";

/** Seeded choices. The seed fixes the plan of a run; timing still varies with the machine. */
export class Dice {
  readonly #next: () => number;

  constructor(seed: number, purpose: string) {
    this.#next = seedrandom(`${seed}/${purpose}`);
  }

  chance(probability: number): boolean {
    return this.#next() < probability;
  }

  /** A whole number, with both ends included. */
  between(low: number, high: number): number {
    return Math.floor(low + this.#next() * (high - low + 1));
  }
}

/** Goes round a list, so that even a short run meets each item. */
export function inRotation<T>(items: readonly T[], turn: number): T {
  return items[turn % items.length] as T;
}

const FIRST_AFTER_MS = 1000;
/** A run with fewer messages is not a long one, however slow the machine. */
const FIRST_AFTER_COUNT = 100;
const TERMINAL_EVERY_MS = 200;
const LOG_EVERY_MS = 5000;
const CLEAR_LINE = "\r\x1b[K";

/** Counts a long run's messages on stderr: in place on a terminal, and a line now and then elsewhere. */
export class Progress {
  readonly #verb: string;
  #due = Date.now() + FIRST_AFTER_MS;
  #onScreen = false;

  constructor(verb: string) {
    this.#verb = verb;
  }

  update(count: number): void {
    const now = Date.now();
    if (now < this.#due || count < FIRST_AFTER_COUNT) return;
    const text = `${this.#verb} ${count} messages…`;
    this.#onScreen = process.stderr.isTTY;
    this.#due = now + (this.#onScreen ? TERMINAL_EVERY_MS : LOG_EVERY_MS);
    process.stderr.write(this.#onScreen ? `${CLEAR_LINE}${text}` : `${text}\n`);
  }

  /** Call before anything else is printed. */
  clear(): void {
    if (this.#onScreen) process.stderr.write(CLEAR_LINE);
    this.#onScreen = false;
  }
}

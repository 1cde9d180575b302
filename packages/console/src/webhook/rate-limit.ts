const MINUTE_MS = 60_000;

/** A token bucket for each key: it may spend a minute's allowance at once, which then comes back evenly. */
export class RateLimit {
  readonly #buckets = new Map<string, { tokens: number; at: number }>();

  /** Spends one request. Returns 0 if there was one to spend, and otherwise the seconds until there is. */
  spend(name: string, perMinute: number, now: number): number {
    const last = this.#buckets.get(name) ?? { tokens: perMinute, at: now };
    const tokens = Math.min(perMinute, last.tokens + (Math.max(0, now - last.at) * perMinute) / MINUTE_MS);
    this.#buckets.set(name, { tokens: tokens >= 1 ? tokens - 1 : tokens, at: now });
    return tokens >= 1 ? 0 : Math.ceil(((1 - tokens) * 60) / perMinute);
  }
}

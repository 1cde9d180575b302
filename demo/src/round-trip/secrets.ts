type Chunks = Iterable<Buffer | string> | AsyncIterable<Buffer | string>;

/**
 * A secret as it is written, and as it looks inside base64, which is how Kubernetes and HTTP Basic carry one.
 * Base64 has three forms, by where the secret starts. The characters at either end also depend on its neighbours.
 */
export function spellingsOf(secret: string): string[] {
  const encoded = [0, 1, 2].map((skipped) => {
    const bytes = Buffer.from(secret).subarray(skipped);
    return bytes.subarray(0, bytes.length - (bytes.length % 3)).toString("base64");
  });
  return [...new Set([secret, JSON.stringify(secret).slice(1, -1), ...encoded])];
}

export function redact(text: string, secrets: string[]): string {
  // Longest first, so that a secret which starts with another one goes whole.
  const spellings = secrets.flatMap(spellingsOf).sort((a, b) => b.length - a.length);
  return spellings.reduce((clean, spelling) => clean.replaceAll(spelling, "[redacted]"), text);
}

/** Whether any spelling of any secret occurs, also across two chunks. Holds one chunk in memory at a time. */
export async function holdsSecret(chunks: Chunks, secrets: string[]): Promise<boolean> {
  const needles = secrets.flatMap(spellingsOf).map((spelling) => Buffer.from(spelling));
  const overlap = Math.max(...needles.map(({ length }) => length));
  let tail = Buffer.alloc(0);
  for await (const chunk of chunks) {
    const window = Buffer.concat([tail, typeof chunk === "string" ? Buffer.from(chunk) : chunk]);
    if (needles.some((needle) => window.includes(needle))) {
      return true;
    }
    tail = window.subarray(-overlap);
  }
  return false;
}

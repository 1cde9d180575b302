/** A header field, unfolded, with its name in lower case. */
export interface Header {
  key: string;
  value: string;
}

/** Every instance of a field, top first. Servers add theirs on top, above any copy that the sender wrote. */
export function headerValues(headers: Header[], key: string): string[] {
  return headers.filter((header) => header.key === key).map((header) => header.value);
}

export function firstHeader(headers: Header[], key: string): string | undefined {
  return headers.find((header) => header.key === key)?.value;
}

/**
 * Splits a structured field into clauses at `;`, and those into words. Comments are dropped, and a quoted string stays
 * inside its word, quotes and all (RFC 5322 §3.2). A field that leaves either one open has no reading.
 */
export function clausesOf(value: string): string[][] | undefined {
  let clause: string[] = [];
  const clauses = [clause];
  let wordStart = 0;
  let commentDepth = 0;
  let quoted = false;

  for (let index = 0; index <= value.length; index++) {
    const character = value[index] ?? " ";
    if (quoted || commentDepth > 0) {
      if (character === "\\") index++;
      else if (quoted) quoted = character !== '"';
      else if (character === "(") commentDepth++;
      else if (character === ")") commentDepth--;
      if (character === ")" && !quoted) wordStart = index + 1;
    } else if (character === '"') {
      quoted = true;
    } else if (" \t;(".includes(character)) {
      if (index > wordStart) clause.push(value.slice(wordStart, index));
      wordStart = index + 1;
      if (character === "(") commentDepth = 1;
      if (character === ";") {
        clause = [];
        clauses.push(clause);
      }
    }
  }
  return quoted || commentDepth > 0 ? undefined : clauses;
}

/** The first word of a field such as `Precedence` or `Content-Type`, in lower case. */
export function keywordOf(value: string): string {
  return (clausesOf(value)?.[0]?.[0] ?? value).toLowerCase();
}

/** The bare ids in a Message-ID, In-Reply-To or References field. What could not be written back safely is left out. */
export function messageIdsIn(value = ""): string[] {
  const words = clausesOf(value)?.flat().join(" ") ?? value;
  // Some senders leave the angle brackets off a lone id.
  const bracketed = /^[^\s<>@]+@[^\s<>@]+$/.test(words) ? `<${words}>` : words;
  return (bracketed.match(/<[!-;=?-~]{1,900}>/g) ?? []).map((id) => id.slice(1, -1));
}

// Characters that a model reads and a person cannot see: controls, zero-width fillers, direction overrides, and the
// tag and variation blocks, in which whole sentences can be spelt. Joiners stay, since scripts and emoji need them.
const INVISIBLE =
  /[^\P{Cc}\t\n]|[\u00ad\u200b\u202a-\u202e\u2060-\u2069\ufeff\u{e0000}-\u{e007f}]|\u034f|[\u{e0100}-\u{e01ef}]/gu;

/** Text with `\n` line ends and nothing invisible in it. */
export function visibleText(text: string): string {
  return text.replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, "\n").replace(INVISIBLE, "");
}

/** A sender's text as one line, which cannot start a header of its own. */
export function singleLine(text: string): string {
  return visibleText(text)
    .replace(/[ \t\n]+/g, " ")
    .trim();
}

const LEFT_OUT = "[Quoted text left out: it is earlier in this conversation.]";

/** The last line of the heading that Outlook and its like put above history that they do not mark with `>`. */
const HEADING_END = /^\*?(?:subject|betreff|objet|asunto|oggetto|onderwerp|assunto|ämne|emne|тема|件名|主题)\s?[:：]/i;

/** History runs in a few long stretches. Bounding the searches for them keeps the time linear. */
const MAX_SEARCHES = 100;

/**
 * Leaves out the quoted history at the end of a body, as far as the conversation already holds its very words. A quote
 * that was edited, that is answered inline, or that comes from anywhere else stays.
 */
export function withoutHeldHistory(body: string, held: string[]): string {
  const lines = body.split("\n");
  const isHeld = heldLineTest(held);
  let cut: number | undefined;
  let below: number | undefined;

  for (let index = lines.length - 1; index >= 0; index--) {
    const line = lines[index] ?? "";
    if (/^[\s>]*$/.test(line)) continue;
    if (HEADING_END.test(line) && below !== undefined) cut = below;
    if (!isHeld(line)) break;
    if (line.startsWith(">")) cut = index;
    below = index;
  }
  return cut === undefined ? body : [...lines.slice(0, cut), LEFT_OUT].join("\n");
}

/** Tests lines, last first, against the held texts, however a mail program has wrapped and marked them. */
function heldLineTest(held: string[]): (line: string) => boolean {
  const squeeze = (text: string) => ` ${text} `.replace(/[\s>]+/g, " ");
  const known = held.map(squeeze).join("\n");
  let position = known.length - 1;
  let searches = 0;
  return (line) => {
    const words = squeeze(line);
    // Neighbouring lines share the space between them.
    if (known.endsWith(words, position + 1)) position -= words.length - 1;
    else position = searches++ < MAX_SEARCHES ? known.indexOf(words) : -1;
    return position >= 0;
  };
}

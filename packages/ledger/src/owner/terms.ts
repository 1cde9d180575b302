/** How text becomes search terms. The index and the query both come through here, so they always agree. */

const ACCENTS = /[\u0300-\u036f]/g;
/** These scripts put no spaces between words, so each character is a term. */
const UNSPACED = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Thai}]/gu;
const SEPARATORS = /[^\p{L}\p{N}\p{M}]+/gu;
const NOT_ASCII = /\P{ASCII}/u;

/** A text's words, with single spaces between them, in lower case and without accents. */
export function wordsOf(text: string): string {
  const plain = NOT_ASCII.test(text) ? text.normalize("NFKD").replace(ACCENTS, "").replace(UNSPACED, " $& ") : text;
  return plain.toLowerCase().replace(SEPARATORS, " ").trim();
}

/** A filter as one term, which no sender's word can equal: § is not a letter, yet SQLite's tokenizer keeps it. */
export function tagOf(field: "tier" | "outcome" | "sender", value: string): string {
  return `§${field}§${value.replace(/[^a-z0-9]/gu, (character) => `§${character.codePointAt(0)}§`)}§`;
}

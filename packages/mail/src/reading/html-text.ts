import { Parser } from "htmlparser2";
import { canBeSeen, type Look, lookOf, PAGE_LOOK, styleSheetOf } from "./html-visibility.ts";
import { visibleText } from "./visible-text.ts";

/** Browsers flatten a page at this depth too. The parser spends time in proportion to the depth at every tag. */
const MAX_DEPTH = 512;
const MAX_QUOTE_MARKS = 10;
const TOO_DEEP = "[The rest is nested too deeply to tell hidden text from visible, and was left out.]";
/** A table of 10,000 rows and 20 columns fits. */
const MAX_ELEMENTS = 250_000;
const TOO_LONG = `[The rest, after ${MAX_ELEMENTS} HTML elements, was left out.]`;

/** No element can open inside these, except in SVG. */
const RAW_TEXT = /^(?:script|style|title)$/;
const PARAGRAPHS = /^(?:p|h[1-6]|blockquote|pre|table|hr)$/;
const LINES =
  /^(?:div|tr|li|ul|ol|d[ltd]|section|article|header|footer|main|nav|aside|address|center|form|caption|fig\w+)$/;

/** An open element, with what it passes on to its children. */
interface Scope {
  look: Look;
  quoteDepth: number;
  preformatted: boolean;
  /** The number of the next item, in an ordered list. */
  nextItem?: number;
  link?: { target: string; text: string };
}

/** The text that a person would see, with quotes marked by `>` and each link's target after its words. */
export function htmlToText(html: string): string {
  const sheet = styleSheetOf(html);
  const page: Scope = { look: PAGE_LOOK, quoteDepth: 0, preformatted: false };
  const scopes: Scope[] = [];
  const current = () => scopes.at(-1) ?? page;
  const writer = new LineWriter();
  let flattened = false;
  let elements = 0;

  function stop(note: string): void {
    writer.endLine(2);
    writer.write(note, page);
    parser.pause();
  }

  class ShallowParser extends Parser {
    override onopentagname(start: number, end: number): void {
      flattened ||= scopes.length >= MAX_DEPTH;
      super.onopentagname(start, end);
    }
    protected override isVoidElement(name: string): boolean {
      const cannotNest = RAW_TEXT.test(name) && !this.isInForeignContext();
      return (flattened && !cannotNest) || super.isVoidElement(name);
    }
  }

  const parser = new ShallowParser({
    onopentag(name, attributes) {
      const parent = current();
      const scope: Scope = {
        look: lookOf(name, attributes, parent.look, sheet),
        quoteDepth: parent.quoteDepth + (name === "blockquote" ? 1 : 0),
        preformatted: parent.preformatted || name === "pre",
        nextItem: name === "ol" ? Number.parseInt(attributes.start ?? "", 10) || 1 : undefined,
        link: linkOf(name, attributes.href) ?? parent.link,
      };
      scopes.push(scope);
      // Once end tags are no longer matched, nothing says where a hidden element stops.
      if (flattened && !canBeSeen(scope.look) && name !== "img" && !RAW_TEXT.test(name)) stop(TOO_DEEP);
      else if (++elements === MAX_ELEMENTS + 1) stop(TOO_LONG);
      if (scope.look.removed) return;
      endBlock(writer, name);
      if (name === "br") writer.breakLine();
      if (name === "li") writer.marker = parent.nextItem === undefined ? "- " : `${parent.nextItem++}. `;
      if (name === "td" || name === "th") writer.gap = " | ";
    },
    ontext(text) {
      const scope = current();
      if (!canBeSeen(scope.look)) return;
      if (scope.link) scope.link.text += text;
      writer.write(visibleText(text), scope);
    },
    onclosetag(name) {
      const scope = scopes.pop();
      if (!scope || scope.look.removed) return;
      if (scope.link && scope.link !== current().link && addsToItsText(scope.link)) {
        writer.write(` <${visibleText(scope.link.target)}>`, scope);
      }
      if (name === "li") writer.marker = "";
      endBlock(writer, name);
    },
  });
  parser.end(html);
  return writer.text();
}

function linkOf(name: string, href = ""): Scope["link"] {
  return name === "a" && /^(?:https?|mailto):/i.test(href) ? { target: href, text: "" } : undefined;
}

function addsToItsText({ target, text }: { target: string; text: string }): boolean {
  const bare = (link: string) => link.trim().replace(/^(?:https?:\/\/|mailto:)|\/$/gi, "");
  return bare(text) !== "" && bare(text) !== bare(target);
}

function endBlock(writer: LineWriter, name: string): void {
  if (PARAGRAPHS.test(name)) writer.endLine(2);
  else if (LINES.test(name)) writer.endLine(1);
}

/** Holds spaces and line breaks back until text follows them, so that empty markup leaves no trace. */
class LineWriter {
  /** What goes before the next text if it continues a line. */
  gap = "";
  /** What goes before the next text if it starts one. */
  marker = "";
  #breaks = 0;
  #pieces: string[] = [];

  endLine(breaks: number): void {
    this.#breaks = Math.max(this.#breaks, breaks);
  }

  breakLine(): void {
    this.#breaks = Math.min(this.#breaks + 1, 2);
  }

  write(text: string, { quoteDepth, preformatted }: Scope): void {
    if (preformatted) {
      for (const [index, line] of text.split("\n").entries()) {
        if (index > 0) this.breakLine();
        this.#append(line, quoteDepth);
      }
      return;
    }
    const collapsed = text.replace(/\s+/g, " ");
    if (collapsed.startsWith(" ")) this.gap ||= " ";
    this.#append(collapsed.trim(), quoteDepth);
    if (collapsed.endsWith(" ")) this.gap ||= " ";
  }

  text(): string {
    return this.#pieces.join("");
  }

  #append(text: string, quoteDepth: number): void {
    if (!text) return;
    const isFirst = this.#pieces.length === 0;
    const lineStart = "> ".repeat(Math.min(quoteDepth, MAX_QUOTE_MARKS)) + this.marker;
    if (isFirst) this.#pieces.push(lineStart + text);
    else this.#pieces.push((this.#breaks > 0 ? "\n".repeat(this.#breaks) + lineStart : this.gap) + text);
    this.#breaks = 0;
    this.gap = "";
    this.marker = "";
  }
}

import { Parser } from "htmlparser2";

type Attributes = Record<string, string>;
type Declarations = Map<string, string>;

/** Declarations by simple selector: `p`, `.note`, `p.note` or `#note`. */
export type StyleSheet = Map<string, Declarations>;

/** What decides whether an element's text can be seen. A child can undo each of these but `removed`. */
export interface Look {
  removed: boolean;
  invisible: boolean;
  tiny: boolean;
  color: string;
  background: string;
}

export const PAGE_LOOK: Look = { removed: false, invisible: false, tiny: false, color: "#000", background: "#fff" };

const NEVER_SHOWN = new Set(["script", "style", "title", "template", "iframe", "noembed", "noframes", "datalist"]);

// Only these are kept, and only so much of each value, so that a long style costs nothing more at each element.
const PROPERTIES =
  /^(?:display|visibility|opacity|color|background(?:-color|-image)?|font(?:-size)?|overflow(?:-[xy])?|(?:max-)?(?:height|width)|(?:margin-)?(?:left|top)|right|text-indent|clip(?:-path)?|transform)$/;
const MAX_VALUE_LENGTH = 200;
const OFF_SCREEN_PIXELS = -500;
const MIN_FONT_PIXELS = 3;
const PIXELS_PER_UNIT: Record<string, number> = { pt: 4 / 3, em: 16, rem: 16, "%": 0.16, in: 96, cm: 38, mm: 3.8 };

export function canBeSeen(look: Look): boolean {
  return (
    !look.removed && !look.invisible && !look.tiny && look.color !== "transparent" && look.color !== look.background
  );
}

/** How an element looks inside its parent. */
export function lookOf(name: string, attributes: Attributes, parent: Look, sheet: StyleSheet): Look {
  if (parent.removed) return parent;
  const style = styleOf(name, attributes, sheet);
  const visibility = style.get("visibility");
  const fontSize = style.get("font-size") ?? style.get("font")?.match(/(?:^| )([\d.]+[a-z%]+|0)(?:[ /]|$)/)?.[1];
  const color = style.get("color") ?? (name === "font" ? attributes.color : undefined);
  const linkColor = name === "a" ? "#00e" : undefined;
  const backgrounds = [style.get("background-image"), attributes.background, style.get("background-color")];
  const background = [...backgrounds, style.get("background"), attributes.bgcolor].map(colorOf).find(isPainted);
  return {
    removed: NEVER_SHOWN.has(name) || "hidden" in attributes || isRemoved(style),
    invisible: visibility === "hidden" || visibility === "collapse" || (parent.invisible && visibility !== "visible"),
    tiny: fontSize === undefined ? parent.tiny : isTiny(fontSize, parent),
    color: colorOf(color ?? linkColor) ?? parent.color,
    background: background ?? parent.background,
  };
}

/** The rules of a page's `<style>` elements that hold on every screen. */
export function styleSheetOf(html: string): StyleSheet {
  const sheet: StyleSheet = new Map();
  if (!/<style/i.test(html)) return sheet;
  for (const [selectors, block] of topLevelRules(styleText(html))) {
    const declarations = declarationsOf(block);
    for (const selector of selectors.split(",")) {
      const key = selector.trim().toLowerCase();
      sheet.set(key, cascade([sheet.get(key), declarations]));
    }
  }
  return sheet;
}

function isRemoved(style: Declarations): boolean {
  if (style.size === 0) return false;
  const some = (names: string[], test: (value: string) => boolean) => names.some((name) => test(style.get(name) ?? ""));
  const collapsed = some(["height", "max-height", "width", "max-width"], (value) => pixels(value) <= 1);
  return (
    style.get("display") === "none" ||
    Number.parseFloat(style.get("opacity") ?? "") < 0.05 ||
    (collapsed && some(["overflow", "overflow-x", "overflow-y"], (value) => /hidden|clip/.test(value))) ||
    some(["left", "right", "top", "margin-left", "margin-top", "text-indent"], (v) => pixels(v) < OFF_SCREEN_PIXELS) ||
    some(["clip", "clip-path", "transform"], (value) =>
      /^(?:rect\((?:[01](?:px)?[, ]*){4}|inset\((?:50|100)%|scale\(0)\)/.test(value),
    )
  );
}

// Layouts often set a zero size on a container and a real one on the text inside it.
function isTiny(fontSize: string, parent: Look): boolean {
  const isRelative = /(?:\dem|%|inherit|larger|smaller)$/.test(fontSize);
  return (isRelative && parent.tiny) || pixels(fontSize) < MIN_FONT_PIXELS;
}

function pixels(length: string): number {
  const unit = length.replace(/^[-+\d.]+/, "");
  return Number.parseFloat(length) * (PIXELS_PER_UNIT[unit] ?? 1);
}

/** One spelling for each colour that is commonly used to hide text. Any other value only equals itself. */
function colorOf(value: string | undefined): string | undefined {
  const color = value?.slice(0, MAX_VALUE_LENGTH).toLowerCase().replaceAll(" ", "");
  if (!color || /^(?:inherit|currentcolor|none)$/.test(color)) return undefined;
  if (/^(?:rgba\(\d+,\d+,\d+,0(?:\.0+)?\)|#[\da-f]{6}00)$/.test(color)) return "transparent";
  const channels = color.match(/^rgba?\((\d+),(\d+),(\d+)(?:,1)?\)$/)?.slice(1);
  const hex = channels ? `#${Buffer.from(channels.map(Number)).toString("hex")}` : color;
  return hex
    .replace(/^#?(.)\1(.)\2(.)\3$/, "#$1$2$3")
    .replace(/^white$/, "#fff")
    .replace(/^black$/, "#000");
}

function isPainted(background: string | undefined): boolean {
  return background !== undefined && background !== "transparent";
}

function styleOf(name: string, attributes: Attributes, sheet: StyleSheet): Declarations {
  const classes = sheet.size > 0 ? [...new Set(attributes.class?.toLowerCase().split(/\s+/))] : [];
  const selectors = [
    name,
    ...classes.map((className) => `.${className}`),
    ...classes.map((className) => `${name.slice(0, MAX_VALUE_LENGTH)}.${className}`),
    ...(attributes.id ? [`#${attributes.id.toLowerCase()}`] : []),
  ];
  const style = cascade([...selectors.map((selector) => sheet.get(selector)), declarationsOf(attributes.style ?? "")]);
  for (const [property, value] of style) style.set(property, value.replace(/ ?! ?important$/, ""));
  return style;
}

/** Later declarations win, except over an `!important` one. */
function cascade(layers: (Declarations | undefined)[]): Declarations {
  const style: Declarations = new Map();
  for (const layer of layers) {
    for (const [property, value] of layer ?? []) declare(style, property, value);
  }
  return style;
}

function declare(style: Declarations, property: string, value: string): void {
  if (value.endsWith("important") || !style.get(property)?.endsWith("important")) style.set(property, value);
}

function declarationsOf(block: string): Declarations {
  const declarations: Declarations = new Map();
  for (const declaration of withoutComments(block).toLowerCase().split(";")) {
    const colon = declaration.indexOf(":");
    const property = declaration.slice(0, Math.max(colon, 0)).trim();
    const value = declaration.slice(colon + 1).replace(/\s+/g, " ");
    if (PROPERTIES.test(property)) declare(declarations, property, value.trim().slice(0, MAX_VALUE_LENGTH));
  }
  return declarations;
}

function withoutComments(css: string): string {
  return css.replace(/\/\*.*?(?:\*\/|$)|<!--|-->/gs, "");
}

function styleText(html: string): string {
  let css = "";
  let inStyle = false;
  // Nesting does not matter here, and tracking it costs time in proportion to the depth at every tag.
  class FlatParser extends Parser {
    protected override isVoidElement = (name: string) => name !== "style";
  }
  new FlatParser({
    onopentagname: (name) => {
      inStyle = name === "style";
    },
    onclosetag: () => {
      inStyle = false;
    },
    ontext: (text) => {
      if (inStyle) css += text;
    },
  }).end(html);
  return withoutComments(css);
}

/** Selectors and blocks, without what stands inside `@media` and the like. */
function* topLevelRules(css: string): Generator<[string, string]> {
  let depth = 0;
  let ruleStart = 0;
  let blockStart = 0;
  for (const { 0: mark, index } of css.matchAll(/[{};]/g)) {
    if (mark === "{" && depth++ === 0) blockStart = index;
    if (mark === "}" && depth > 0 && --depth === 0) {
      const selectors = css.slice(ruleStart, blockStart);
      if (!selectors.includes("@")) yield [selectors, css.slice(blockStart + 1, index)];
    }
    if (depth === 0) ruleStart = index + 1;
  }
}

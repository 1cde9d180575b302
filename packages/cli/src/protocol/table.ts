import { printable } from "@postroom/core/printable";
import stringWidth from "string-width";

/** Column widths come from this many rows, so that a long result starts to print at once. */
const ROWS_MEASURED = 1000;
const WIDEST_PADDING = 48;
const NARROWEST_LAST_COLUMN = 30;
const GAP = "  ";

export type Cell = string | number | null | undefined;

/** Lays rows out under their headings. Only the last column is cut to fit, so ids can always be copied. */
export function* tableLines(headings: string[], rows: IteratorObject<Cell[]>, width: number): Generator<string> {
  const texts = rows.map((row) => row.map((cell) => printable(String(cell ?? "-"))));
  const measured = [headings];
  while (measured.length <= ROWS_MEASURED) {
    const { done, value } = texts.next();
    if (done) break;
    measured.push(value);
  }

  const widths = headings
    .slice(0, -1)
    .map((_, column) => Math.min(WIDEST_PADDING, Math.max(...measured.map((row) => stringWidth(row[column] ?? "")))));
  const layOut = (row: string[]) => {
    const start = widths.map((columnWidth, column) => pad(row[column] ?? "", columnWidth) + GAP).join("");
    return (start + cut(row.at(-1) ?? "", Math.max(NARROWEST_LAST_COLUMN, width - stringWidth(start)))).trimEnd();
  };

  yield* measured.map(layOut);
  yield* texts.map(layOut);
}

function pad(text: string, width: number): string {
  return text + " ".repeat(Math.max(0, width - stringWidth(text)));
}

function cut(text: string, width: number): string {
  const characters = [...text.slice(0, 2 * width + 2)];
  if (stringWidth(characters.join("")) <= width) return characters.join("");
  characters.length = Math.min(characters.length, width);
  while (stringWidth(characters.join("")) >= width) characters.pop();
  return `${characters.join("")}…`;
}

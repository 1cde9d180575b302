import { closest, distance } from "fastest-levenshtein";
import * as z from "zod/mini";
import { printable } from "./printable.ts";

/** Outside data that cannot be used. The message names where it came from, the field and what was expected. */
export class InputError extends Error {
  override name = "InputError";
}

const MOST_PROBLEMS_SHOWN = 10;
const LONGEST_VALUE_SHOWN = 60;

/** Checks outside data against a schema. `source` names it in the error: a file, or a file and line. */
export function parse<Schema extends z.core.$ZodType>(
  schema: Schema,
  value: unknown,
  source: string,
): z.output<Schema> {
  const result = z.safeParse(schema, value);
  if (result.success) return result.data;

  // Passing options slows every parse, so the wording is asked for only after a failure.
  const { issues } = z.safeParse(schema, value, { error: explain }).error ?? result.error;
  const problems = issues.slice(0, MOST_PROBLEMS_SHOWN).map((issue) => {
    const field = z.core.toDotPath(issue.path);
    return printable([source, field, issue.message].filter(Boolean).join(": "));
  });
  if (issues.length > problems.length) problems.push(`${source}: and ${issues.length - problems.length} more problems`);
  throw new InputError(problems.join("\n"));
}

/** Reads one JSON value. */
export function parseJson(text: string, source: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    throw new InputError(printable(`${source}: expected JSON: ${error.message}`));
  }
}

function explain(issue: z.core.$ZodRawIssue): string {
  const found = issue.input === undefined ? "but it is missing" : `found ${show(issue.input)}`;
  switch (issue.code) {
    case "invalid_type": {
      // YAML reads +15551234 as a number.
      const advice = issue.expected === "string" && typeof issue.input === "number" ? "; put it in quotes" : "";
      return `expected ${TYPE_NAMES[issue.expected] ?? issue.expected}, ${found}${advice}`;
    }
    case "invalid_value":
      return `expected one of ${issue.values.join(", ")}, ${found}${suggest(issue.input, issue.values.map(String))}`;
    case "unrecognized_keys":
      return explainKeys(issue.keys, issue.inst instanceof z.core.$ZodObject ? issue.inst._zod.def.shape : {});
    case "too_small":
      return `expected ${issue.inclusive ? "at least" : "more than"} ${issue.minimum}${UNITS[issue.origin] ?? ""}, ${found}`;
    case "too_big":
      return `expected ${issue.inclusive ? "at most" : "less than"} ${issue.maximum}${UNITS[issue.origin] ?? ""}, ${found}`;
    case "invalid_format":
      return `expected ${FORMAT_NAMES[issue.format] ?? `text that matches ${issue.pattern ?? issue.format}`}, ${found}`;
    case "invalid_key":
      return issue.issues.map((inner) => inner.message).join("; ");
    default:
      return `expected another value, ${found}`;
  }
}

const TYPE_NAMES: Record<string, string> = {
  string: "text",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  object: "an object",
  record: "an object",
  array: "a list",
  tuple: "a list",
};

const FORMAT_NAMES: Record<string, string> = {
  datetime: "a time with a zone, such as 2026-05-13T09:30:00Z",
  email: "an email address",
  url: "a URL",
};

const UNITS: Record<string, string> = { string: " character(s)", array: " item(s)" };

function explainKeys(keys: string[], shape: object): string {
  const known = Object.keys(shape);
  return keys
    .slice(0, MOST_PROBLEMS_SHOWN)
    .map((key) => `unknown key ${show(key)}${suggest(key, known) || `; expected one of ${known.join(", ")}`}`)
    .join("; ");
}

function suggest(input: unknown, choices: string[]): string {
  if (typeof input !== "string" || input.length > LONGEST_VALUE_SHOWN || choices.length === 0) return "";
  const typed = input.toLowerCase();
  const nearest = closest(typed, choices);
  return distance(typed, nearest) <= Math.max(2, nearest.length / 3) ? `; did you mean "${nearest}"?` : "";
}

function show(value: unknown): string {
  if (Array.isArray(value)) return "a list";
  if (typeof value === "object" && value !== null) return "an object";
  if (typeof value !== "string") return String(value);
  return JSON.stringify(value.length > LONGEST_VALUE_SHOWN ? `${value.slice(0, LONGEST_VALUE_SHOWN)}…` : value);
}

// xin's search language, compiled to a filter of RFC 8621 §4.4.1.
import { type Filter, type Mailbox, utcDate } from "../jmap/objects.ts";
import { MailError } from "../mail-error.ts";
import { requireMailbox } from "../mailboxes.ts";

const TOKEN = /-?or:\(|[()|]|(?:"[^"]*"|[^\s"()|])+/gi;
const TEXT_FIELDS = new Set(["from", "to", "cc", "bcc", "subject", "text"]);
const OPERATORS = "from, to, cc, bcc, subject, text, in, after, before, seen, flagged, has and hasAttachment";

function mistake(message: string): MailError {
  return new MailError("usage", `The query cannot be read: ${message}`);
}

export function compileQuery(query: string, mailboxes: Mailbox[]): Filter {
  if (query.split('"').length % 2 === 0) throw mistake("a quotation mark is not closed.");
  const all: Filter[] = [];
  let alternatives: Filter[][] | undefined;
  for (const [token] of query.matchAll(TOKEN)) {
    if (!alternatives && token.toLowerCase() === "or:(") alternatives = [[]];
    else if (alternatives && token === "|") alternatives.push([]);
    else if (alternatives && token === ")") {
      if (alternatives.some((terms) => terms.length === 0)) throw mistake("or:(…) has an empty alternative.");
      all.push({ operator: "OR", conditions: alternatives.map(together) });
      alternatives = undefined;
    } else if (/^(-?or:\(|[()|])$/i.test(token)) {
      throw mistake(
        `${token} is not supported here. Write or:(a | b), neither nested nor negated, or use --filter-json.`,
      );
    } else (alternatives?.at(-1) ?? all).push(compileTerm(token, mailboxes));
  }
  if (alternatives) throw mistake("or:( is not closed.");
  return together(all);
}

function together(conditions: Filter[]): Filter {
  return conditions.length > 1 ? { operator: "AND", conditions } : (conditions[0] ?? {});
}

function compileTerm(term: string, mailboxes: Mailbox[]): Filter {
  const [, minus, operator = "text", quoted = ""] = /^(-?)(?:(\w+):)?(.*)$/s.exec(term) ?? [];
  const value = quoted.replaceAll('"', "");
  if (!value) throw mistake(`${term} has no value.`);
  const condition = compileCondition(operator.toLowerCase(), value, mailboxes);
  return minus ? { operator: "NOT", conditions: [condition] } : condition;
}

function compileCondition(operator: string, value: string, mailboxes: Mailbox[]): Filter {
  if (TEXT_FIELDS.has(operator)) return { [operator]: value };
  switch (operator) {
    case "in":
      return { inMailbox: requireMailbox(mailboxes, value).id };
    case "after":
    case "before":
      return { [operator]: time(value) };
    case "seen":
    case "flagged":
      return { [truth(operator, value) ? "hasKeyword" : "notKeyword"]: `$${operator}` };
    case "hasattachment":
      return { hasAttachment: truth(operator, value) };
    case "has":
      if (value.toLowerCase() !== "attachment") throw mistake("has: takes only attachment.");
      return { hasAttachment: true };
    default:
      throw mistake(`${operator}: is unknown. The operators are ${OPERATORS}.`);
  }
}

function truth(operator: string, value: string): boolean {
  if (!/^(true|false)$/i.test(value)) throw mistake(`${operator}: takes true or false, not ${value}.`);
  return value.toLowerCase() === "true";
}

function time(value: string): string {
  const day = /^(\d{4}-\d\d-\d\d)(?:T\d\d:\d\d:\d\d(?:\.\d+)?(?:Z|[+-]\d\d:\d\d))?$/.exec(value)?.[1];
  // Date takes the 30th of February as a day in March.
  if (!day || Number.isNaN(Date.parse(value)) || !new Date(day).toISOString().startsWith(day)) {
    throw mistake(`${value} is not a date like 2026-01-31 or 2026-01-31T09:00:00Z.`);
  }
  return utcDate(new Date(value));
}

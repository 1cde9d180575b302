import { Option } from "commander";
import type { Email } from "../../jmap/objects.ts";
import { MailError } from "../../mail-error.ts";
import { type Definition, positiveInteger } from "../definition.ts";
import type { Scope } from "../scope.ts";
import { bodyOptions, DEFAULT_BODY_BYTES, FULL, fullView, METADATA, metadataView } from "../views.ts";

/** The headers that JMAP parses, by the Email property that holds them. */
const PARSED_HEADERS = new Map<string, keyof Email>([
  ["from", "from"],
  ["to", "to"],
  ["cc", "cc"],
  ["bcc", "bcc"],
  ["sender", "sender"],
  ["reply-to", "replyTo"],
  ["subject", "subject"],
  ["date", "sentAt"],
  ["message-id", "messageId"],
  ["in-reply-to", "inReplyTo"],
  ["references", "references"],
]);
const REPEATING_HEADER = /^(received|authentication-results|dkim-signature|resent-.*)$/;

interface Flags {
  format: "metadata" | "full" | "raw";
  maxBodyBytes: number;
  headers?: string;
}

export const get: Definition<Flags> = {
  summary: "show one email",
  declare(command) {
    command
      .argument("<emailId>")
      .addOption(
        new Option("--format <format>", "full adds the body").choices(["metadata", "full", "raw"]).default("metadata"),
      )
      .option("--max-body-bytes <n>", "where to cut the body", positiveInteger, DEFAULT_BODY_BYTES)
      .option("--headers <a,b,c>", "headers to add");
  },
  async run(scope, [id = ""], flags) {
    const { view, warnings } = await read(scope, id, flags);
    const headers = flags.headers === undefined ? undefined : await readHeaders(scope, id, flags.headers);
    return { data: { ...view, email: { ...view.email, headers } }, meta: warnings.length > 0 ? { warnings } : {} };
  },
};

async function read(scope: Scope, id: string, { format, maxBodyBytes }: Flags) {
  if (format === "full")
    return fullView(scope, await scope.email(id, FULL, bodyOptions(scope, maxBodyBytes)), maxBodyBytes);
  if (format === "raw" && scope.confinement) {
    throw new MailError("forbidden", "--format raw is not allowed in this turn. Use --format full.");
  }
  // Null asks for the server's default properties, which include all of METADATA.
  const email = await scope.email(id, METADATA, format === "raw" ? { properties: null } : {});
  const raw = format === "raw" ? email : null;
  return {
    view: { email: metadataView(scope, email), body: { text: null, html: null }, attachments: [], raw },
    warnings: [],
  };
}

async function readHeaders(scope: Scope, id: string, list: string): Promise<Record<string, unknown>> {
  const names = list.toLowerCase().replace(/\s/g, "").split(",").filter(Boolean);
  const invalid = names.find((name) => !/^[\x21-\x39\x3b-\x7e]+$/.test(name));
  if (invalid) throw new MailError("usage", `--headers: ${JSON.stringify(invalid)} is not a header's name.`);
  const email = await scope.email(id, ["headers", ...PARSED_HEADERS.values()]);
  const { decodeWords } = await import("postal-mime");
  const valueFor = (name: string) => {
    const property = PARSED_HEADERS.get(name);
    if (property === "messageId" || property === "inReplyTo") return email[property]?.[0] ?? null;
    if (property) return email[property] ?? null;
    const values = email.headers
      .filter((header) => header.name.toLowerCase() === name)
      .map(({ value }) => decodeWords(value.replace(/\r?\n/g, "").trim()));
    return REPEATING_HEADER.test(name) ? values : (values.at(-1) ?? null);
  };
  return Object.fromEntries(names.map((name) => [name, valueFor(name)]));
}

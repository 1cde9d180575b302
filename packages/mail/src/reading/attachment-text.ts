import { AGENT_CHARACTERS, contentOf } from "./content.ts";
import { asBody, withHeading } from "./mime.ts";
import { singleLine } from "./visible-text.ts";

const TEXT_TYPE = /^text\/|^message\/|[/+](?:json|xml|yaml|x-yaml|x-sh|javascript|sql|ics)$/;
const TEXT_NAME = /\.(?:txt|md|csv|tsv|log|json|jsonl|xml|ya?ml|toml|ics|patch|diff|sql|sh|py|[jt]s)$/i;

/**
 * Reads an attachment as text: a PDF, a web page, a mail or a text file. Mail programs often send these as
 * `application/octet-stream`, so the name counts as well as the type.
 */
export async function attachmentText(file: { name: string; type: string; content: Uint8Array }): Promise<string> {
  const { name, type, content } = file;
  const read = (raw: Uint8Array) => contentOf(raw, AGENT_CHARACTERS);
  if (type === "application/pdf" || /\.pdf$/i.test(name)) {
    const { pdfText } = await import("./pdf-text.ts");
    return pdfText(content).catch((error: Error) => {
      throw new Error(`${singleLine(name)} cannot be read: ${error.message}`);
    });
  }
  if (type === "message/rfc822" || /\.eml$/i.test(name)) return withHeading(await read(content));
  if (type === "text/html" || /\.html?$/i.test(name)) return (await read(asBody("text/html", content))).text;
  if (TEXT_TYPE.test(type) || TEXT_NAME.test(name)) return (await read(asBody("text/plain", content))).text;
  throw new Error(`${singleLine(name)} is ${singleLine(type)}. Only text, HTML, mail and PDF can be read.`);
}

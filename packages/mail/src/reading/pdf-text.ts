import { readApart, serveReading } from "./apart.ts";
import { visibleText } from "./visible-text.ts";

/** A PDF's text, page after page. */
export async function pdfText(pdf: Uint8Array): Promise<string> {
  const pages = await readApart<string[]>(import.meta.url, pdf);
  const text = visibleText(pages.join("\n\n")).trim();
  if (!text) throw new Error("it holds no text, and may be a scan");
  return text;
}

if (import.meta.main) {
  void serveReading(async (pdf) => {
    const { extractText, getDocumentProxy } = await import("unpdf");
    // Warnings would go to stdout, which carries the answer.
    const { text } = await extractText(await getDocumentProxy(new Uint8Array(pdf), { verbosity: 0 }));
    return text;
  });
}

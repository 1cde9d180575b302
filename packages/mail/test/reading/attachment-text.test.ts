import { expect, test } from "vitest";
import { attachmentText } from "../../src/reading/attachment-text.ts";
import { message } from "./samples.ts";

function pdf(...pages) {
  const objects = [
    "<< /Type /Catalog /Pages 2 0 R >>",
    `<< /Type /Pages /Count ${pages.length} /Kids [${pages.map((_, n) => `${4 + 2 * n} 0 R`).join(" ")}] >>`,
    "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>",
    ...pages.flatMap((text, n) => {
      const stream = `BT /F 12 Tf 72 720 Td (${text}) Tj ET`;
      return [
        `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 612 792] /Resources << /Font << /F 3 0 R >> >> /Contents ${5 + 2 * n} 0 R >>`,
        `<< /Length ${stream.length} >>\nstream\n${stream}\nendstream`,
      ];
    }),
  ];
  return `%PDF-1.4\n${objects.map((body, n) => `${n + 1} 0 obj\n${body}\nendobj\n`).join("")}trailer\n<< /Root 1 0 R >>\n%%EOF`;
}

const textOf = (name, type, content) => attachmentText({ name, type, content: Buffer.from(content) });

test.each([
  ["invoice", "application/pdf", pdf("Total: 42", "Page two"), "Total: 42\n\nPage two"],
  ["costs.CSV", "application/octet-stream", "\ufeffthé,3\r\n", "thé,3"],
  ["old.txt", "text/plain", [0x74, 0x68, 0xe9], "thé"],
  ["page", "text/html", "<p>Shown<p hidden>Hidden", "Shown"],
  ["saved.eml", "application/octet-stream", message(), expect.stringMatching(/^From: Ada.*report ready\?$/s)],
])("reads %s, of type %s", { timeout: 60_000 }, async (name, type, content, text) => {
  expect(await textOf(name, type, content)).toEqual(text);
});

test.each([
  ["photo.png", "image/png", "x", /photo.png is image\/png. Only text/],
  ["broken.pdf", "application/octet-stream", "not a PDF", /broken.pdf cannot be read: Invalid PDF/],
  ["scan.pdf", "application/pdf", pdf(""), /scan.pdf cannot be read: it holds no text/],
])("says why %s cannot be read", { timeout: 60_000 }, async (name, type, content, why) => {
  await expect(textOf(name, type, content)).rejects.toThrow(why);
});

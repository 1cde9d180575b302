import { MailError } from "../../mail-error.ts";
import type { Definition } from "../definition.ts";
import { DEFAULT_BODY_BYTES, truncated } from "../views.ts";

export const attachment: Definition<{ out?: string; name?: string }> = {
  summary: "fetch an attachment",
  declare(command) {
    command
      .argument("<emailId>")
      .argument("<blobId>", "from get --format full; the attachment's name works too")
      .option("--out <path>", "the file to write")
      .option("--name <filename>", "the same as --out");
  },
  async run(scope, [emailId = "", wanted = ""], flags) {
    // Any blob of the account can be downloaded, so only those of a visible email are.
    const { attachments } = await scope.email(emailId, ["attachments"]);
    const part = attachments.find(({ blobId }) => blobId === wanted) ?? attachments.find(({ name }) => name === wanted);
    if (!part) {
      const offered = attachments.map(({ blobId, name }) => `${blobId} (${JSON.stringify(name)})`).join(", ") || "none";
      const message = `Email ${emailId} has no attachment ${JSON.stringify(wanted)}. It has: ${offered}.`;
      throw new MailError("not-found", message, { problem: { type: "notFound" } });
    }
    const content = await scope.account.download(part.blobId);
    const data = { emailId, blobId: part.blobId, bytes: content.byteLength };
    const out = flags.out ?? flags.name ?? (scope.confinement ? undefined : part.blobId);
    if (out !== undefined) {
      await scope.writeFile("--out", out, content);
      return { data: { ...data, out } };
    }
    const { attachmentText } = await import("../../reading/attachment-text.ts");
    const text = truncated(
      await attachmentText({ name: part.name ?? "", type: part.type, content }),
      DEFAULT_BODY_BYTES,
    );
    const meta = text.isTruncated ? { warnings: [`text truncated (${DEFAULT_BODY_BYTES} bytes)`] } : {};
    return { data: { ...data, text: text.value }, meta };
  },
};

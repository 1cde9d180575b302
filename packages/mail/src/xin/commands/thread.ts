import { notFound } from "../../mail-error.ts";
import type { Definition } from "../definition.ts";
import type { Scope } from "../scope.ts";
import { bodyOptions, DEFAULT_BODY_BYTES, FULL, fullView, METADATA, metadataView } from "../views.ts";

export const threadGet: Definition<{ full?: boolean }> = {
  summary: "show the emails of a thread, oldest first",
  declare(command) {
    command.argument("<threadId>").option("--full", "add the bodies");
  },
  async run(scope, [threadId = ""], { full }) {
    const { emailIds, emails, warnings } = await (full ? withBodies : withoutBodies)(
      scope,
      await scope.threadIds(threadId),
    );
    if (emails.length === 0) throw notFound(`Thread ${threadId}`);
    return { data: { threadId, emailIds, emails }, meta: warnings.length > 0 ? { warnings } : {} };
  },
};

async function withoutBodies(scope: Scope, ids: string[]) {
  const emails = await scope.emails(ids, METADATA);
  return {
    emailIds: emails.map(({ id }) => id),
    emails: emails.map((email) => metadataView(scope, email)),
    warnings: [],
  };
}

async function withBodies(scope: Scope, ids: string[]) {
  const emails = await scope.emails(ids, FULL, bodyOptions(scope, DEFAULT_BODY_BYTES));
  const full = await Promise.all(emails.map((email) => fullView(scope, email, DEFAULT_BODY_BYTES)));
  return {
    emailIds: emails.map(({ id }) => id),
    emails: full.map(({ view }) => view),
    warnings: full.flatMap(({ view, warnings }) => warnings.map((text) => `emailId=${view.email.emailId}: ${text}`)),
  };
}

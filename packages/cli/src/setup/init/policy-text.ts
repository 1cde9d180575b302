import type { MailSettings } from "@postroom/core/mail-settings";
import { dump } from "js-yaml";

const entry = (key: string, value: unknown) => dump({ [key]: value }, { lineWidth: -1 }).trim();

/** A first policy: it answers the owner and no one else, and shows how to add more. */
export function policyText(owner: string, { address, folder, authserv_id, trust_own_domain }: MailSettings): string {
  const mail = [
    entry("address", address),
    ...(folder ? [entry("folder", folder)] : []),
    "# Whose Authentication-Results to believe. postroom doctor says what is safe here.",
    authserv_id ? entry("authserv_id", authserv_id) : "# authserv_id: mx.example.com",
    ...(trust_own_domain ? ["# No account of this domain can or will send as another.", "trust_own_domain: true"] : []),
  ];
  return `# Whom the agent answers. A running agent follows changes to this file.

# Gets notices and the digest.
${entry("owner", owner)}

# direct:   as trusted as you are, with all of the agent's tools
# priority: answered, with tools for that one thread
# public:   answered from a public prompt, with no tools
# standard: not answered, and listed in the digest
# blocked:  filed unread
known_contacts:
  ${entry(owner, "direct")}
  # colleague@example.org: priority
  # "@example.net": public

# For everyone else. Make it public to answer any proven sender.
default_tier: standard

mail:
${mail.map((line) => `  ${line}`).join("\n")}
`;
}

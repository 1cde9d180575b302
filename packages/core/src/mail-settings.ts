import * as z from "zod/mini";

/** The policy's `mail:` section. */
export const mailSettingsSchema = z.strictObject({
  /** The agent's address. By default it is the account's identity. */
  address: z.optional(
    z.string().check(z.trim(), z.toLowerCase(), z.regex(/^[^\s@<>]+@[^\s@<>]+$/, "expected one bare email address")),
  ),
  /** Whose Authentication-Results to believe. Setting it says that this server stamps everything it delivers. */
  authserv_id: z.optional(
    z.string().check(z.trim(), z.toLowerCase(), z.regex(/^[^\s;]+$/, "expected a name such as mx.example.com")),
  ),
  /** The folder to work from, for an alias on a person's account. By default it is the inbox. */
  folder: z.optional(z.string().check(z.trim(), z.minLength(1))),
  /** The owner's word that no account of the agent's own domain can or will send as another. */
  trust_own_domain: z._default(z.boolean(), false),
});

export type MailSettings = z.output<typeof mailSettingsSchema>;

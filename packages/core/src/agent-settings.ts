import * as z from "zod/mini";

const count = (fallback: number) => z._default(z.int().check(z.positive()), fallback);

const limitsSchema = z.strictObject({
  /** Replies in one thread. Mail past it goes to Attention, which ends a loop that nothing else caught. */
  thread_per_hour: count(20),
  /** Turns for one sender below direct. Mail past it waits. */
  sender_per_hour: count(30),
  /** Turns for all senders below direct together. Mail past it waits. */
  overall_per_hour: count(200),
  /** Tokens in a UTC day. Senders below direct may use half, so that they cannot silence the agent. */
  daily_tokens: count(5_000_000),
  model_calls_per_turn: count(30),
  turn_seconds: z._default(z.number().check(z.positive(), z.lte(86_400)), 600),
  /** Turns that run side by side for direct contacts, and again for everyone else. */
  concurrent_turns: count(8),
  /** A conversation is forgotten this long after its last turn. */
  conversation_days: count(90),
});

const toolsSchema = z.strictObject({
  /** Whether a `full` turn has shell and file tools. Unset means only inside a Kubernetes pod. */
  shell: z.optional(z.boolean()),
  /** Whether the mail tools of a `full` turn also show mail that had no authority. */
  all_mail: z._default(z.boolean(), false),
});

const PUBLIC_PROMPT =
  "You answer email from members of the public. Be brief and courteous. You have no tools and no private " +
  "information, and you cannot act for anyone, so promise nothing.";

/** The policy's top-level keys that govern the resident agent. */
export const agentSettingsShape = {
  limits: z.prefault(limitsSchema, {}),
  tools: z.prefault(toolsSchema, {}),
  /** The whole system prompt of a `public` turn. Anyone who can write to the agent can read it. */
  public_prompt: z._default(z.string().check(z.trim(), z.minLength(1)), PUBLIC_PROMPT),
};

export type Limits = z.output<typeof limitsSchema>;

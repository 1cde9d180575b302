/** What the owner asks of the agent. Only the agent sends mail, so an action records a request and returns. */
import type { Policy } from "@postroom/core/policy";
import type { TrustTier } from "@postroom/core/schemas";
import { readFacts } from "../facts.ts";
import { type MessageRow, requireMessage } from "../messages.ts";
import { appendReceipt, receiptsOf } from "../receipts.ts";
import type { Store } from "../store.ts";
import { OWNER, RefusedError } from "./actor.ts";
import { listedTier } from "./overrides.ts";

/** The tiers that come with a turn, up to the highest that an override may grant. */
export const ANSWER_TIERS = ["priority", "public"] as const;
export type AnswerTier = (typeof ANSWER_TIERS)[number];

type Asked = { kind: "answer"; tier: AnswerTier } | { kind: "approve"; text: string | undefined } | { kind: "reject" };

export type OwnerRequest = { id: number; messageId: string; emailId: string } & Asked;

interface RequestRow {
  id: number;
  messageId: string;
  emailId: string;
  sender: string;
  kind: Asked["kind"];
  tier: AnswerTier;
  listed: TrustTier | null;
  text: string | null;
}

const REQUESTS = `SELECT r.id, m.message_id AS messageId, r.email_id AS emailId, m.sender, r.kind, r.tier, r.listed, r.text
  FROM requests r CROSS JOIN messages m ON m.seq = r.message_seq`;

/** Asks for one turn on a message that got none. Says whether this call is the one that asked. */
export function requestAnswer(store: Store, file: Policy, messageId: string, tier: AnswerTier = "priority"): boolean {
  return store.write(() => {
    const row = requireMessage(store, messageId);
    if (openRequestKinds(store, row).includes("answer")) return false;
    const obstacle = whyUnanswerable(store, row);
    if (obstacle) throw new RefusedError(obstacle);
    addRequest(store, row, { kind: "answer", tier }, listedTier(file, row.sender));
    const metadata = { tier_source: "manual_override", granted_tier: tier };
    appendReceipt(store, row, { state: "routed", detail: "manual_override", actor: OWNER, metadata });
    return true;
  });
}

export function whyUnanswerable(store: Store, row: MessageRow): string | undefined {
  const facts = readFacts(store, row.seq);
  const receipts = receiptsOf(store, row);
  if (receipts.some(({ state }) => state === "replied")) return "This message has been answered already.";
  if (typeof facts.email_id !== "string")
    return "This message is not in the agent's mailbox, so it cannot be answered.";
  if (facts.automatic === true)
    return "This mail is automatic or was not addressed to the agent, so it is never answered.";
  if (openRequestKinds(store, row).length > 0) return "The agent is still working on this message.";
  if (store.get("SELECT 1 FROM held_replies WHERE message_seq = ?", row.seq)) return "This message has had its turn.";
  const endedEarly = receipts.some(({ state, state_detail }) => state === "failed" || state_detail === "thread_limit");
  if (facts.authority !== "none" && !endedEarly) return "This message has a turn of its own.";
  return undefined;
}

export function addRequest(store: Store, row: MessageRow, asked: Asked, listed: TrustTier | null = null): void {
  const held = () =>
    store.get<{ id: string }>("SELECT email_id AS id FROM held_replies WHERE message_seq = ?", row.seq);
  const emailId = readFacts(store, row.seq).email_id ?? held()?.id;
  if (typeof emailId !== "string") throw new RefusedError("This message is no longer in the agent's mailbox.");
  const tier = asked.kind === "answer" ? asked.tier : null;
  const text = asked.kind === "approve" ? (asked.text ?? null) : null;
  store
    .sql("INSERT INTO requests (message_seq, email_id, kind, tier, listed, text) VALUES (?, ?, ?, ?, ?, ?)")
    .run(row.seq, emailId, asked.kind, tier, listed, text);
}

/** What the agent has yet to do, oldest first. A request for an answer gives way to a later change in the policy. */
export function openRequests(store: Store, file: Policy): OwnerRequest[] {
  return store.all<RequestRow>(`${REQUESTS} ORDER BY r.id`).flatMap((row): OwnerRequest[] => {
    const about = { id: row.id, messageId: row.messageId, emailId: row.emailId };
    if (row.kind === "approve") return [{ ...about, kind: row.kind, text: row.text ?? undefined }];
    if (row.kind === "reject") return [{ ...about, kind: row.kind }];
    if (listedTier(file, row.sender) === row.listed) return [{ ...about, kind: row.kind, tier: row.tier }];
    finishRequest(store, row.id, "The policy changed this sender's tier after you asked, so no answer was written.");
    return [];
  });
}

/** Closes a request, once. A `problem` puts the message back before the owner, with that sentence. */
export function finishRequest(store: Store, id: number, problem?: string): void {
  store.write(() => {
    const request = store.get<RequestRow>(`${REQUESTS} WHERE r.id = ?`, id);
    if (!request) return;
    store.sql("DELETE FROM requests WHERE id = ?").run(id);
    if (problem === undefined) return;
    const change = { state: "surfaced", detail: "request_not_carried_out", facts: { problem } } as const;
    appendReceipt(store, requireMessage(store, request.messageId), change);
  });
}

export function openRequestKinds(store: Store, row: MessageRow): Asked["kind"][] {
  return store.all<Asked>("SELECT kind FROM requests WHERE message_seq = ?", row.seq).map(({ kind }) => kind);
}

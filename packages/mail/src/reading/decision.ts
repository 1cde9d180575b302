import { hash } from "node:crypto";
import { type Contact, findContact } from "@postroom/core/contacts";
import type { Policy } from "@postroom/core/policy";
import { type Arrival, type Routed, route, type Score } from "@postroom/core/routing";
import type { MessageEnvelope, TrustTier } from "@postroom/core/schemas";
import { reaches } from "./addresses.ts";
import type { Mail } from "./mail.ts";
import { whyNeverAnswered } from "./never-answer.ts";
import { planReply, type ReplyPlan } from "./reply-plan.ts";
import { type Proof, type ProofContext, proveSender } from "./sender-proof.ts";

export type Authority = "full" | "thread" | "public" | "none";
export type Folder = "Processed" | "Attention" | "Digest" | "Blocked" | "Failed";

export interface DecisionContext extends ProofContext {
  now: Date;
  /** Take a DNS failure as no proof, instead of waiting. */
  lastTry?: boolean;
  /** Scores a stranger's mail. A score changes the owner's attention, never the agent's authority. */
  classify?: (envelope: MessageEnvelope) => Promise<Score | undefined>;
}

export interface Decision {
  /** What to give the ledger. */
  arrival: Arrival;
  routed: Routed;
  /** `contactId` is set only for a proven contact. */
  sender: { address: string; proven: boolean; reason: string; contactId: string | undefined };
  /** `none` means no turn. */
  authority: Authority;
  /** Null while the mail must wait: record nothing, and decide again later. */
  folder: Folder | null;
  tellOwner: boolean;
  reason: string;
  reply: ReplyPlan | null;
  onlyInCc: boolean;
  /** Equal for a proven sender's repeats of a Message-ID. Unproven mail has none, so it cannot use up a contact's. */
  duplicateKey: string | undefined;
}

interface Facts {
  mail: Mail;
  /** Who the From header says it is. */
  claimed: Contact | undefined;
  proof: Proof;
  mustWait: boolean;
  neverAnswered: string | undefined;
}

type Handling = Pick<Decision, "authority" | "folder" | "reason">;

const AUTHORITY: Partial<Record<TrustTier, Authority>> = { direct: "full", priority: "thread", public: "public" };

/** Everything that the agent does with a mail, short of the turn itself. It changes nothing. */
export async function decide(mail: Mail, policy: Policy, context: DecisionContext): Promise<Decision> {
  const { envelope } = mail;
  const { address, now } = context;

  const claimed = findContact(policy, envelope.from);
  const proof = await proveSender(mail, policy.mail, context);
  const contact = proof.proven ? claimed : undefined;
  const mustWait = proof.temporary === true && !context.lastTry;
  const neverAnswered = whyNeverAnswered(mail, { address, isListed: claimed?.listedBy === "address" });
  const facts = { mail, claimed, proof, mustWait, neverAnswered };

  const score = isWorthScoring(facts, policy) ? await context.classify?.(envelope) : undefined;
  const arrival = { envelope, proven: proof.proven, automatic: neverAnswered !== undefined, score };
  const routed = route(arrival, policy, now);
  const { authority, folder, reason } = handle(facts, policy, routed);

  return {
    arrival,
    routed,
    sender: { address: envelope.from.address, proven: proof.proven, reason: proof.reason, contactId: contact?.id },
    authority,
    folder,
    tellOwner: folder === "Attention" || folder === "Failed",
    reason,
    reply: authority === "none" ? null : planReply(mail, { address, isContact: contact !== undefined }),
    onlyInCc: !mail.to.some((recipient) => reaches(recipient.address, address)),
    duplicateKey: proof.proven ? duplicateKeyOf(mail) : undefined,
  };
}

/** The first case that applies decides. Routing picks only the folder of a mail that gets no turn. */
function handle({ mail, claimed, proof, mustWait, neverAnswered }: Facts, policy: Policy, routed: Routed): Handling {
  const noTurn = (folder: Folder | null, reason: string): Handling => ({ authority: "none", folder, reason });
  const filed = folderFor(routed);

  if (claimed?.tier === "blocked") return noTurn("Blocked", "The policy blocks this sender.");
  if (mail.unreadable) return noTurn("Failed", `The mail cannot be read: ${mail.unreadable}.`);
  if (mustWait) return noTurn(null, `The mail waits, because ${proof.reason}.`);
  if (!proof.proven && (claimed?.tier === "direct" || claimed?.tier === "priority")) {
    const claim = `The sender claims to be a ${claimed.tier} contact`;
    return noTurn("Attention", `${claim} but is not proven, because ${proof.reason}.`);
  }
  if (neverAnswered && mail.from) return noTurn(filed, `The mail is never answered, because ${neverAnswered}.`);
  if (!proof.proven) return noTurn(filed, `The sender is not proven, because ${proof.reason}.`);

  // A default tier of direct or priority asks for attention. Only a listing grants more than the public turn.
  const tier = claimed?.tier ?? (policy.default_tier === "public" ? "public" : undefined);
  const authority = tier && AUTHORITY[tier];
  const standing = claimed ? `a ${tier} contact` : `not listed, and the default tier is ${policy.default_tier}`;
  const reason = `The sender is ${standing}. The address is proven, because ${proof.reason}.`;
  return authority ? { authority, folder: "Processed", reason } : noTurn(filed, reason);
}

function folderFor({ receipt }: Routed): Folder {
  if (receipt.state === "blocked") return "Blocked";
  return receipt.state === "surfaced" ? "Attention" : "Digest";
}

function isWorthScoring({ mail, claimed, mustWait, neverAnswered }: Facts, policy: Policy): boolean {
  const isClassified = policy.tier_actions[policy.default_tier].includes("classify");
  return isClassified && !claimed && !mustWait && !neverAnswered && !mail.unreadable;
}

function duplicateKeyOf({ envelope, messageId }: Mail): string | undefined {
  return messageId && hash("sha256", JSON.stringify([envelope.from.address, messageId]), "base64url");
}

import type { DecisionTrace, Receipt } from "@postroom/core/schemas";
import type { Story } from "@postroom/ledger/owner/story";
import type { ComponentChildren } from "preact";
import { linkToMessage } from "../place.ts";
import { STATES, sayState, sayTime, TRIGGERS } from "../words.ts";
import { Approval } from "./approval.tsx";
import { Name } from "./basics.tsx";

const AUTHORITIES = new Map<string | null, string>([
  ["full", "The agent may use all its tools."],
  ["thread", "The agent may answer within this thread only."],
  ["public", "The public agent answers, with no tools."],
  ["none", "The agent takes no turn."],
]);

export function Timeline({ story }: { story: Story }) {
  const { envelope, trace, proof, receipts } = story;
  const [first, ...later] = receipts;
  return (
    <ol class="timeline">
      <Entry title={story.channel ? `Arrived by ${story.channel}` : "Arrived"} time={envelope?.created_at}>
        <Text story={story} />
      </Entry>
      {(proof || !story.proven) && (
        <Entry title={story.proven ? "Sender proven" : "Sender not proven"} tone={story.proven ? "good" : "warn"}>
          {proof && <p>Because {proof}.</p>}
        </Entry>
      )}
      <Entry title={`Routed as ${story.tier_assigned}`} time={story.decided_at} tone={story.tier_assigned}>
        <p>
          {trace && sayDecision(trace, story)} {AUTHORITIES.get(story.authority)}
        </p>
        {story.reason && story.proven && story.authority === "none" && <p>{withoutProof(story.reason, proof)}</p>}
      </Entry>
      {first && <ReceiptEntry receipt={first} story={story} />}
      {later.map((receipt) => (
        <ReceiptEntry key={receipt.receipt_id} receipt={receipt} story={story} />
      ))}
      {story.waits_for_agent && <Entry title="Waiting for the agent…" tone="pending" />}
    </ol>
  );
}

function Entry(props: { title: string; time?: string; tone?: string; children?: ComponentChildren }) {
  return (
    <li>
      <span class={`dot ${props.tone ?? "idle"}`} />
      <div class="heading">
        <h3>{props.title}</h3>
        {props.time && <time dateTime={props.time}>{sayTime(props.time)}</time>}
      </div>
      {props.children}
    </li>
  );
}

function Text({ story: { envelope, body_is_cut } }: { story: Story }) {
  if (!envelope) return <p>The ledger does not hold this message’s text. It has expired, or was never imported.</p>;
  return (
    <>
      <pre class="card" dir="auto">
        {envelope.body.trim() || "(No text)"}
      </pre>
      {body_is_cut && <p>The text is cut here. The rest is in the mailbox.</p>}
      {envelope.attachments?.map(({ name }, index) => (
        <span key={index} class="tag attachment">
          <Name text={typeof name === "string" && name ? name : "Attachment"} />
        </span>
      ))}
    </>
  );
}

function ReceiptEntry({ receipt, story }: { receipt: Receipt; story: Story }) {
  const { state, state_detail: detail, actor, created_at } = receipt;
  const { alert, trigger, held_reply: held } = story;
  const said = sayState(state, detail);
  const isLatest = receipt === story.receipts.findLast((each) => each.state === state && each.state_detail === detail);
  const tone = { replied: "good", failed: "bad", surfaced: "warn" }[String(state)];
  const byOwner = actor === "owner";
  return (
    <Entry title={byOwner ? `${said}, by you` : said} time={created_at} tone={tone}>
      {byOwner && detail && said === STATES[state] && <p>{detail}</p>}
      {detail === "false_negative_suspected" && trigger && (
        <p>
          {TRIGGERS[trigger]}.{" "}
          {alert?.trigger_message_id && <a href={linkToMessage(alert.trigger_message_id)}>See that message</a>}
        </p>
      )}
      {(state === "failed" || detail === "thread_limit") && isLatest && <p>{story.reason}</p>}
      {detail === "request_not_carried_out" && isLatest && <p>{story.problem}</p>}
      {detail === "reply_awaits_approval" && held?.decision === null && <Approval reply={held} />}
      {detail === "reply_rejected" && held && <Reply text={held.text} />}
      {state === "replied" && <Reply text={story.reply_text} />}
      <small>{receipt.receipt_id}</small>
    </Entry>
  );
}

function Reply({ text }: { text: string | null }) {
  return text === null ? null : (
    <pre class="card reply" dir="auto">
      {text.trim()}
    </pre>
  );
}

function sayDecision(trace: DecisionTrace, story: Story): string {
  const confidence = typeof trace.ai_confidence === "number" ? ` with confidence ${trace.ai_confidence}` : "";
  const score = `Scored ${trace.ai_score}${confidence}`;
  const used = story.receipts[0]?.metadata?.trust_tier;
  const shadow = trace.shadow_outcome && used ? ` Shadow mode delivered it as ${used}.` : "";
  return {
    policy_lookup: "By the policy.",
    manual_override: "By your override of this sender’s tier.",
    ai_classification: `${score}.${shadow}`,
    uncertainty_escalation: `${score}, too unsure to trust, so it went up one tier.${shadow}`,
  }[trace.tier_source];
}

/** The proof has an entry of its own, and a reason may end by repeating it. */
function withoutProof(reason: string, proof: string | null): string {
  return reason.replace(` The address is proven, because ${proof}.`, "");
}

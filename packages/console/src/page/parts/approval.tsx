import type { HeldReply } from "@postroom/ledger/owner/approvals";
import { useState } from "preact/hooks";
import { act } from "../live.ts";
import { linkToMessage } from "../place.ts";
import { Age, Name } from "./basics.tsx";

/** An edit outlasts a look at the message that it answers. */
const edits = new Map<string, string>();

export function Approval({ reply }: { reply: HeldReply }) {
  const { message_id } = reply;
  const [text, setText] = useState(edits.get(message_id) ?? reply.text);
  const [decided, setDecided] = useState(false);

  const decide = async (action: () => Promise<boolean>) => {
    setDecided(true);
    setDecided(await action());
  };
  const edit = text === reply.text ? undefined : text;
  const approve = () => decide(() => act("approve", { message_id, text: edit }, "Approved. The agent will send it."));
  const reject = () => decide(() => act("reject", { message_id }, "Rejected. Nothing will be sent."));

  return (
    <article class="card approval" data-row>
      <p class="from">
        <span class="cut">
          To <Name text={reply.to.join(", ")} />
        </span>
        <Age time={reply.held_at} />
      </p>
      <a class="cut" href={linkToMessage(message_id)}>
        <bdi>{reply.subject || "No subject"}</bdi>
      </a>
      {reply.in_reply_to && <blockquote dir="auto">{reply.in_reply_to}</blockquote>}
      <textarea
        aria-label="Reply"
        dir="auto"
        rows={4}
        value={text}
        disabled={decided}
        onInput={({ currentTarget: { value } }) => {
          edits.set(message_id, value);
          setText(value);
        }}
      />
      <div class="buttons">
        <button type="button" class="primary" disabled={decided} onClick={approve}>
          Approve and send
        </button>
        <button type="button" disabled={decided} onClick={reject}>
          Reject
        </button>
        {edit !== undefined && <span class="muted">Edited</span>}
      </div>
    </article>
  );
}

import type { Standing } from "@postroom/ledger/owner/contacts";
import type { Mark } from "@postroom/ledger/owner/marks";
import type { Summary } from "@postroom/ledger/owner/summaries";
import type { InputOf } from "../../operations.ts";
import { act } from "../live.ts";
import { STATES, TIERS, VERDICTS } from "../words.ts";
import { Key } from "./basics.tsx";

const VERDICT_BUTTONS = [
  { verdict: "correct", key: "c", short: "Correct" },
  { verdict: "should_have_surfaced", key: "s", short: "Should surface" },
  { verdict: "should_have_blocked", key: "b", short: "Should block" },
] as const;

export function VerdictButtons({ message, short = false }: { message: Summary; short?: boolean }) {
  const { message_id, human_verdict } = message;
  return (
    <div class="buttons">
      {VERDICT_BUTTONS.map((button) => {
        const { verdict, key } = button;
        return (
          <button
            key={verdict}
            type="button"
            data-key={key}
            aria-pressed={human_verdict === verdict}
            onClick={() => act("verdict", { message_id, verdict }, `Judged: ${VERDICTS[verdict].toLowerCase()}`)}
          >
            {short ? button.short : VERDICTS[verdict]} <Key name={key} />
          </button>
        );
      })}
    </div>
  );
}

const MARK_KEYS: Record<Mark, string> = { handled: "h", delegated: "d", task_created: "t" };

export function MarkButton({ message, state }: { message: Summary; state: Mark }) {
  const { message_id } = message;
  return (
    <button
      type="button"
      data-key={MARK_KEYS[state]}
      aria-pressed={message.state === state}
      onClick={() => act("mark", { message_id, state }, `Marked: ${STATES[state].toLowerCase()}`)}
    >
      {STATES[state]} <Key name={MARK_KEYS[state]} />
    </button>
  );
}

type TierChoice = InputOf<"set-tier">["tier"];

export const GRANTABLE = ["priority", "public", "standard", "blocked"] as const satisfies TierChoice[];

export function setTier(address: string, chosen: unknown): Promise<boolean> {
  const tier = GRANTABLE.find((each) => each === chosen) ?? "policy";
  const done = tier === "policy" ? "This sender follows the policy again" : `This sender is now ${tier}`;
  return act("set-tier", { address, tier }, done);
}

export function TierSelect({ contact: { address, listed, override } }: { contact: Standing }) {
  return (
    <select
      aria-label={`Tier of ${address}`}
      value={override ?? "policy"}
      onChange={({ currentTarget }) => setTier(address, currentTarget.value)}
      onKeyDown={(event) => {
        // On a closed list these keys would choose, and so grant, each tier on the way to the one that is meant.
        if (event.ctrlKey || event.metaKey || event.altKey || !/^(\S|Arrow.+|Page.+|Home|End)$/.test(event.key)) return;
        if (!event.currentTarget.showPicker) return;
        event.preventDefault();
        event.currentTarget.showPicker();
      }}
    >
      <option value="policy">{listed ? `${TIERS[listed]} (policy)` : "Not a contact"}</option>
      {GRANTABLE.filter((tier) => tier !== listed).map((tier) => (
        <option key={tier} value={tier}>
          {TIERS[tier]}
        </option>
      ))}
    </select>
  );
}

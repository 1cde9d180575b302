import type { Step } from "@postroom/ledger/owner/activity";
import type { Summary } from "@postroom/ledger/owner/summaries";
import type { PageProps, Status } from "../app.tsx";
import { useView } from "../live.ts";
import { MarkButton } from "../parts/actions.tsx";
import { AgentProblems } from "../parts/agent.tsx";
import { Approval } from "../parts/approval.tsx";
import { Empty, Failure, PageHeading, Paging } from "../parts/basics.tsx";
import { Chart, type Series, sum } from "../parts/chart.tsx";
import { RangeChoices, rangeIn, useActivity } from "../parts/range.tsx";
import { Rows } from "../parts/rows.tsx";
import { sayCount, sayState, TIERS } from "../words.ts";

const BY_TIER: Series[] = (["direct", "priority", "public", "standard", "blocked"] as const).map((tier) => ({
  name: TIERS[tier],
  colour: tier,
  valueIn: (step) => step.messages[tier],
}));

const BY_PURPOSE: Series[] = [
  { name: "Replies", colour: "first", valueIn: (step) => step.tokens.reply },
  { name: "Classifier", colour: "second", valueIn: (step) => step.tokens.classifier },
  { name: "Standing jobs", colour: "third", valueIn: (step) => step.tokens.schedule },
];

const callsIn = ({ calls }: Step) => calls.reply + calls.classifier + calls.schedule;

export function Now({ query, status }: PageProps) {
  const approvals = useView("approvals", { limit: 10 });
  const attention = useView("attention", { limit: 15, cursor: query.get("cursor") });
  const range = rangeIn(query, "fortnight");
  const steps = useActivity(range);
  const replies = approvals.data?.replies ?? [];
  const messages = attention.data?.messages ?? [];

  return (
    <>
      <PageHeading title="Now" lead={leadFor(status)} />
      <AgentProblems agent={status.agent} />
      <div class="columns">
        <div>
          {!attention.data && <Failure error={attention.error} />}
          {replies.length > 0 && (
            <section>
              <div class="heading">
                <h2>Replies to approve</h2>
              </div>
              {replies.map((reply) => (
                <Approval key={reply.message_id} reply={reply} />
              ))}
            </section>
          )}
          {attention.data && (messages.length > 0 || replies.length === 0) && (
            <section>
              <div class="heading">
                <h2>For your attention</h2>
              </div>
              {messages.length > 0 ? (
                <Rows
                  messages={messages}
                  label={whyOpen}
                  actions={(message) => <MarkButton message={message} state="handled" />}
                />
              ) : (
                <Empty icon="check" title="All clear">
                  Replies that wait for approval, mail that got no answer, and alerts appear here.
                </Empty>
              )}
            </section>
          )}
          <Paging query={query} next={attention.data?.next ?? null} />
        </div>
        {steps && (
          <section>
            <div class="heading">
              <h2>Activity</h2>
              <RangeChoices range={range} />
            </div>
            <Chart
              title="Mail by tier"
              steps={steps}
              range={range}
              series={BY_TIER}
              unit={() => "received"}
              whenEmpty="No mail in this period"
            />
            <Chart
              title="Model"
              steps={steps}
              range={range}
              series={BY_PURPOSE}
              unit={(counted) => `tokens in ${sayCount(sum(counted, callsIn), "call")}`}
              whenEmpty="No calls in this period"
            />
          </section>
        )}
      </div>
    </>
  );
}

function leadFor({ waiting: { approvals, attention }, indexed }: Status): string {
  const count = approvals + attention;
  if (count === 0) return indexed < 1 ? "Looking through the ledger…" : "Nothing needs you.";
  if (count > 999) return "A thousand things or more need you.";
  return `${sayCount(count, "thing")} ${count === 1 ? "needs" : "need"} you.`;
}

function whyOpen({ state, state_detail }: Summary) {
  const text = sayState(state, state_detail);
  if (state === "failed") return { text, tone: "bad" } as const;
  return text === sayState(state, null) ? undefined : ({ text, tone: "warn" } as const);
}

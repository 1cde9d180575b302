import type { Summary } from "@postroom/ledger/owner/summaries";
import type { PageProps } from "../app.tsx";
import { useView } from "../live.ts";
import { VerdictButtons } from "../parts/actions.tsx";
import { Empty, Failure, PageHeading, Paging } from "../parts/basics.tsx";
import { RangeChoices, rangeIn, startOf } from "../parts/range.tsx";
import { Rows } from "../parts/rows.tsx";
import { TRIGGERS } from "../words.ts";

const label = ({ trigger }: Summary) => (trigger ? ({ text: TRIGGERS[trigger], tone: "warn" } as const) : undefined);
const actions = (message: Summary) => <VerdictButtons message={message} short />;

export function Review({ query }: PageProps) {
  const range = rangeIn(query, "day");
  const { data, error } = useView("review", { since: startOf(range), cursor: query.get("cursor") });

  return (
    <>
      <PageHeading
        title="Review"
        lead="Was this rightly kept from you? A verdict feeds the accuracy figures and changes no one’s tier."
      >
        <p class="muted keys-only">
          <kbd>j</kbd> <kbd>k</kbd> move, <kbd>c</kbd> <kbd>s</kbd> <kbd>b</kbd> judge
        </p>
      </PageHeading>
      {!data && <Failure error={error} />}
      {data && data.suspects.length > 0 && (
        <section>
          <div class="heading">
            <h2>Perhaps filtered by mistake</h2>
          </div>
          <Rows messages={data.suspects} label={label} actions={actions} />
        </section>
      )}
      {data && (
        <section>
          <div class="heading">
            <h2>Filtered</h2>
            <RangeChoices range={range} />
          </div>
          {data.messages.length > 0 ? (
            <Rows messages={data.messages} label={label} actions={actions} />
          ) : (
            <Empty icon="review" title="Nothing to review">
              No {data.suspects.length > 0 && "other "}mail was digested or blocked in the last {range.name}.
            </Empty>
          )}
        </section>
      )}
      <Paging query={query} next={data?.next ?? null} />
    </>
  );
}

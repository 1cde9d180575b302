import type { Tally } from "@postroom/core/accuracy";
import type { TierSource } from "@postroom/core/schemas";
import type { PageProps } from "../app.tsx";
import { useView } from "../live.ts";
import { Failure, PageHeading } from "../parts/basics.tsx";
import { Chart, type Series } from "../parts/chart.tsx";
import { RangeChoices, rangeIn, useActivity } from "../parts/range.tsx";
import { linkTo } from "../place.ts";
import { sayCount, sayNumber, sayShare, TIERS, VERDICTS } from "../words.ts";

const VERDICT_COLOURS = [
  ["correct", "good"],
  ["should_have_surfaced", "warn"],
  ["should_have_blocked", "bad"],
] as const;

const BY_VERDICT: Series[] = VERDICT_COLOURS.map(([verdict, colour]) => ({
  name: VERDICTS[verdict],
  colour,
  valueIn: (step) => step.verdicts[verdict],
}));

const BY_SHADOW: Series[] = [
  { name: "Surfaced only by shadow mode", colour: "first", valueIn: (step) => step.shadow.rescued },
  { name: "Seen or filtered either way", colour: "standard", valueIn: (step) => step.shadow.agreed },
];

const SOURCES: Record<TierSource, string> = {
  policy_lookup: "The policy",
  ai_classification: "A score",
  uncertainty_escalation: "An unsure score",
  manual_override: "Your override",
};

export function Accuracy({ query }: PageProps) {
  const { data, error } = useView("accuracy", {});
  const range = rangeIn(query, "month");
  const steps = useActivity(range);

  return (
    <>
      <PageHeading title="Accuracy" lead="How routing compares with your verdicts." />
      {!data && <Failure error={error} />}
      {data?.judged === 0 && (
        <p class="notice">
          No verdicts yet. <a href={linkTo("review")}>Review what was filtered</a>, and the figures follow.
        </p>
      )}
      {data && (
        <dl class="figures">
          <Figure name="Correct" share={data.accuracy} of={`of ${sayCount(data.judged, "verdict")}`} />
          <Figure name="Missed" share={data.false_negative_rate} of="of judged filtered mail" />
          <Figure name="Right alerts" share={data.alert_precision} of="of judged alerts" />
          <Figure
            name="Shadow mode"
            share={data.shadow.accuracy}
            of={`correct, of ${sayCount(data.shadow.judged, "verdict")}`}
          />
        </dl>
      )}
      {steps && (
        <section>
          <div class="heading">
            <h2>Over time</h2>
            <RangeChoices range={range} />
          </div>
          <div class="pair">
            <Chart
              title="Verdicts"
              steps={steps}
              range={range}
              series={BY_VERDICT}
              unit={() => "judged"}
              whenEmpty="No verdicts in this period"
            />
            <Chart
              title="Shadow mode"
              steps={steps}
              range={range}
              series={BY_SHADOW}
              unit={() => "scored"}
              whenEmpty="Nothing was scored in shadow mode"
            />
          </div>
        </section>
      )}
      {data && data.judged > 0 && (
        <section>
          <div class="heading">
            <h2>All verdicts</h2>
          </div>
          <div class="pair">
            <Tallies title="Tier" names={TIERS} tallies={data.by_tier} />
            <Tallies title="Decided by" names={SOURCES} tallies={data.by_source} />
          </div>
        </section>
      )}
    </>
  );
}

function Figure({ name, share, of }: { name: string; share: number | null; of: string }) {
  return (
    <div class="card">
      <dt>{name}</dt>
      <dd class="total">
        <strong>{sayShare(share)}</strong> {of}
      </dd>
    </div>
  );
}

function Tallies(props: { title: string; names: Record<string, string>; tallies: Partial<Record<string, Tally>> }) {
  const rows = Object.entries(props.names).flatMap(([key, name]) => {
    const tally = props.tallies[key];
    return tally ? [{ name, tally }] : [];
  });
  return (
    <div class="card">
      <table class="tallies">
        <thead>
          <tr>
            <th colSpan={2}>{props.title}</th>
            <th>Correct</th>
            <th>Judged</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ name, tally }) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              <td class="meter">
                <div>
                  {VERDICT_COLOURS.filter(([verdict]) => tally[verdict] > 0).map(([verdict, colour]) => (
                    <span
                      key={verdict}
                      class={colour}
                      title={`${VERDICTS[verdict]}: ${tally[verdict]}`}
                      style={{ flexGrow: String(tally[verdict]) }}
                    />
                  ))}
                </div>
              </td>
              <td>{sayShare(tally.accuracy)}</td>
              <td>{sayNumber(tally.judged)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

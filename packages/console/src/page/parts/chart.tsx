import type { Step } from "@postroom/ledger/owner/activity";
import { useState } from "preact/hooks";
import { sayNumber } from "../words.ts";
import type { Range } from "./range.tsx";

export interface Series {
  name: string;
  /** The class that gives its colour. */
  colour: string;
  valueIn(step: Step): number;
}

interface Props {
  title: string;
  steps: Step[];
  range: Range;
  series: Series[];
  /** Said beside the total, of the steps that the total is of. */
  unit(steps: Step[]): string;
  whenEmpty: string;
}

export function sum<Item>(items: Item[], valueIn: (item: Item) => number): number {
  return items.reduce((total, item) => total + valueIn(item), 0);
}

/** Stacked bars. The figures are of the whole range, or of the bar that is pointed at or chosen with the arrow keys. */
export function Chart({ title, steps, range, series, unit, whenEmpty }: Props) {
  const [chosen, choose] = useState<number>();
  const step = steps[chosen ?? -1];
  const counted = step ? [step] : steps;
  const totalIn = (each: Step) => sum(series, ({ valueIn }) => valueIn(each));
  const highest = Math.max(...steps.map(totalIn));
  const top = roundUp(highest);
  const total = `${sayNumber(sum(counted, totalIn))} ${unit(counted)}`;
  const when = step ? range.nameOf(step) : `Last ${range.name}`;

  const onKeyDown = ({ key }: KeyboardEvent) => {
    const move = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (move) choose(Math.min(steps.length - 1, Math.max(0, (chosen ?? steps.length) + move)));
  };

  return (
    <figure class="card chart">
      <figcaption>
        <h3>{title}</h3>
        <span class="muted">{when}</span>
      </figcaption>
      <p class="total">
        <strong>{sayNumber(sum(counted, totalIn))}</strong> {unit(counted)}
      </p>
      <div
        class="plot"
        role="slider"
        tabIndex={0}
        aria-label={title}
        aria-valuemin={0}
        aria-valuemax={steps.length - 1}
        aria-valuenow={chosen ?? steps.length - 1}
        aria-valuetext={`${when}: ${total}`}
        onKeyDown={onKeyDown}
        onBlur={() => choose(undefined)}
        onPointerLeave={({ pointerType }) => pointerType === "mouse" && choose(undefined)}
      >
        {highest === 0 ? <span class="nothing">{whenEmpty}</span> : <span class="scale">{sayNumber(top)}</span>}
        {steps.map((each, index) => (
          <div
            key={each.start}
            class={step && step !== each ? "bar faded" : "bar"}
            onPointerEnter={() => choose(index)}
          >
            {series
              .filter(({ valueIn }) => valueIn(each) > 0)
              .map(({ colour, valueIn }) => (
                <span key={colour} class={colour} style={{ height: `${(100 * valueIn(each)) / top}%` }} />
              ))}
          </div>
        ))}
      </div>
      <p class="axis">
        <span>{steps[0] && range.nameOf(steps[0])}</span>
        <span>{range.last}</span>
      </p>
      <ul class="legend">
        {series.map(({ name, colour, valueIn }) => (
          <li key={name}>
            <span class={`dot ${colour}`} /> {name} <strong>{sayNumber(sum(counted, valueIn))}</strong>
          </li>
        ))}
      </ul>
    </figure>
  );
}

/** A round number at or above a value, for the top of the scale. */
function roundUp(value: number): number {
  const magnitude = 10 ** Math.floor(Math.log10(Math.max(1, value)));
  const unit = Math.max(1, magnitude / 2);
  return Math.max(1, Math.ceil(value / unit) * unit);
}

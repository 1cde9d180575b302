import { printable } from "@postroom/core/printable";
import type { TrustTier } from "@postroom/core/schemas";
import type { ComponentChildren } from "preact";
import { linkHere } from "../place.ts";
import { sayAge, sayTime, TIERS } from "../words.ts";
import { Icon, type IconName } from "./icon.tsx";

export function PageHeading({ title, lead, children }: { title: string; lead: string; children?: ComponentChildren }) {
  return (
    <div class="heading top">
      <div>
        <h1>{title}</h1>
        <p class="muted">{lead}</p>
      </div>
      {children}
    </div>
  );
}

export function Empty({ icon, title, children }: { icon: IconName; title: string; children: ComponentChildren }) {
  return (
    <div class="card empty">
      <Icon name={icon} />
      <h3>{title}</h3>
      <p class="muted">{children}</p>
    </div>
  );
}

/** Why a view has nothing to show. */
export function Failure({ error }: { error: string | undefined }) {
  return error === undefined ? null : (
    <p class="notice bad" role="alert">
      {error}
    </p>
  );
}

/** A stranger can talk a model into any tier, so one that a score gave must not look like a contact's. */
export function Tier({ tier, scored = false }: { tier: TrustTier; scored?: boolean }) {
  return (
    <span class="tier">
      <span class={`dot ${tier}`} /> {TIERS[tier]}
      {scored && " by score"}
    </span>
  );
}

export function Age({ time }: { time: string }) {
  return (
    <time dateTime={time} title={sayTime(time)}>
      {sayAge(time)}
    </time>
  );
}

/** An address or a name. Characters that turn text around are spelled out, so that it cannot pass for another. */
export function Name({ text }: { text: string }) {
  return <bdi>{printable(text) || "No sender"}</bdi>;
}

export function Key({ name }: { name: string }) {
  return (
    <span aria-hidden="true" class="hint">
      <kbd>{name}</kbd>
    </span>
  );
}

/** Links that each set one part of the page's query. */
export function Choices(props: { label: string; name: string; chosen: string; options: Record<string, string> }) {
  return (
    <nav class="choices" aria-label={props.label}>
      {Object.entries(props.options).map(([value, text]) => (
        <a key={value} href={linkHere({ [props.name]: value })} aria-current={value === props.chosen}>
          {text}
        </a>
      ))}
    </nav>
  );
}

export function Paging({ query, next }: { query: URLSearchParams; next: number | null }) {
  if (next === null && !query.has("cursor")) return null;
  return (
    <p class="paging">
      {query.has("cursor") && (
        <a class="button" href={linkHere({})}>
          Newest
        </a>
      )}
      {next !== null && (
        <a class="button" href={linkHere({ cursor: next })} data-key="n">
          Older <Key name="n" />
        </a>
      )}
    </p>
  );
}

import { useEffect, useRef } from "preact/hooks";
import { linkHere } from "../place.ts";
import { Key } from "./basics.tsx";
import { Icon } from "./icon.tsx";

const TYPING_PAUSE_MS = 200;

/** Keeps the page's `query` in step with what is typed. */
export function SearchBox({ label, value }: { label: string; value: string }) {
  const input = useRef<HTMLInputElement>(null);
  const timer = useRef(0);
  useEffect(() => () => clearTimeout(timer.current), []);
  useEffect(() => {
    if (input.current && document.activeElement !== input.current) input.current.value = value;
  }, [value]);

  const search = () => {
    clearTimeout(timer.current);
    location.replace(linkHere({ query: input.current?.value }));
  };
  return (
    <label class="search">
      <Icon name="search" />
      <input
        ref={input}
        type="search"
        maxLength={500}
        aria-label={label}
        placeholder={label}
        data-key="/"
        onInput={() => {
          clearTimeout(timer.current);
          timer.current = window.setTimeout(search, TYPING_PAUSE_MS);
        }}
        onKeyDown={({ key, currentTarget }) => {
          if (key !== "Enter") return;
          search();
          currentTarget.blur();
        }}
      />
      <Key name="/" />
    </label>
  );
}

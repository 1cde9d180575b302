import { useEffect, useRef } from "preact/hooks";
import type { ResultOf } from "../operations.ts";
import { useCell } from "./cell.ts";
import { connection, toast, useView } from "./live.ts";
import { Accuracy } from "./pages/accuracy.tsx";
import { Contacts } from "./pages/contacts.tsx";
import { Mail } from "./pages/mail.tsx";
import { Message } from "./pages/message.tsx";
import { Now } from "./pages/now.tsx";
import { Review } from "./pages/review.tsx";
import { AgentBadge } from "./parts/agent.tsx";
import { Icon } from "./parts/icon.tsx";
import { Shortcuts } from "./parts/shortcuts.tsx";
import { linkTo, place } from "./place.ts";
import { sayShare } from "./words.ts";

const PAGES = [
  { page: "", name: "Now", icon: "bell", Page: Now },
  { page: "mail", name: "Mail", icon: "mail", Page: Mail },
  { page: "review", name: "Review", icon: "review", Page: Review },
  { page: "accuracy", name: "Accuracy", icon: "target", Page: Accuracy },
  { page: "contacts", name: "Contacts", icon: "people", Page: Contacts },
] as const;

const TOAST_MS = 4000;

export type Status = ResultOf<"status">;

export interface PageProps {
  query: URLSearchParams;
  status: Status;
}

export function App() {
  const { page, messageId, query } = useCell(place);
  const { data: status, error } = useView("status", {});
  const current = PAGES.find((each) => each.page === page) ?? PAGES[0];
  const waiting = status ? status.waiting.attention + status.waiting.approvals : 0;
  const badge = waiting > 999 ? "999+" : String(waiting);
  const main = useRef<HTMLElement>(null);
  const visit = `${page}/${messageId}/${query.get("cursor")}`;

  useEffect(() => {
    document.title = `${waiting > 0 ? `(${badge}) ` : ""}${current.name} · Postroom`;
  }, [current, waiting, badge]);

  // Each visit starts at the top, as a page load would.
  useEffect(() => {
    if (!document.activeElement?.matches("input")) main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [visit]);

  return (
    <>
      <header class="side">
        <a class="brand" href={linkTo("")}>
          <img src="/icon.svg" alt="" width="26" height="26" />
          Postroom
        </a>
        <nav aria-label="Pages">
          {PAGES.map((each, index) => (
            <a key={each.page} href={linkTo(each.page)} data-key={index + 1} aria-current={each === current && "page"}>
              <Icon name={each.icon} />
              {each.name}
              {each.page === "" && waiting > 0 && <span class="badge">{badge}</span>}
            </a>
          ))}
        </nav>
        <footer>
          <Shortcuts />
          {status && <AgentBadge agent={status.agent} />}
        </footer>
      </header>
      <main ref={main} tabIndex={-1}>
        <Banner indexed={status?.indexed ?? 1} error={error} />
        {status &&
          (messageId ? <Message key={messageId} id={messageId} /> : <current.Page query={query} status={status} />)}
      </main>
      <Toast />
    </>
  );
}

function Banner({ indexed, error }: { indexed: number; error: string | undefined }) {
  const state = useCell(connection);
  if (state === "signed out") {
    return (
      <p class="notice bad" role="alert">
        This browser is signed out. Open the link that <code>postroom console --link</code> prints.
      </p>
    );
  }
  if (state === "lost" || error) {
    return (
      <p class="notice bad" role="alert">
        {error ?? "The console cannot reach its server."} What you see may be out of date. It keeps trying.
      </p>
    );
  }
  if (indexed === 1) return null;
  return (
    <p class="notice">
      Catching up with the ledger: {sayShare(Math.min(indexed, 0.99))}. Until then, search, charts and what needs you
      leave out the newest mail.
    </p>
  );
}

function Toast() {
  const shown = useCell(toast);
  useEffect(() => {
    const hide = () => {
      toast.value = undefined;
    };
    const timer = shown && setTimeout(hide, shown.failed ? 3 * TOAST_MS : TOAST_MS);
    return () => clearTimeout(timer);
  }, [shown]);
  return (
    <div class="toast" role="status">
      {shown && <p class={shown.failed ? "failed" : undefined}>{shown.text}</p>}
    </div>
  );
}

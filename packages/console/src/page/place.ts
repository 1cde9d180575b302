import { Cell } from "./cell.ts";
import { queryOf } from "./server.ts";

/** Where the owner is. It lives in the URL's fragment, so that links, reloads and the Back button work. */
export interface Place {
  page: string;
  messageId: string | undefined;
  query: URLSearchParams;
}

export const place = new Cell(readPlace());
addEventListener("hashchange", () => {
  place.value = readPlace();
});

export function linkTo(page: string, values: object = {}): string {
  const query = queryOf(values);
  return query.size === 0 ? `#/${page}` : `#/${page}?${query}`;
}

export function linkToMessage(messageId: string): string {
  return `#/mail/${encodeURIComponent(messageId.toWellFormed())}`;
}

/** A link to this page with some of its query changed. Any change goes back to the start of a list. */
export function linkHere(changes: object): string {
  const { page, query } = place.value;
  return linkTo(page, { ...Object.fromEntries(query), cursor: undefined, ...changes });
}

function readPlace(): Place {
  const [, page = "", id, query] = /^#\/([^/?]*)(?:\/([^?]+))?(?:\?(.*))?$/.exec(location.hash) ?? [];
  // Unlike decodeURIComponent, this does not throw on a link that was cut short.
  const messageId = id && (new URLSearchParams(`id=${id}`).get("id") ?? undefined);
  return { page, messageId, query: new URLSearchParams(query) };
}

import { normaliseAddress } from "@postroom/core/address";
import type { ReceiptState, TrustTier } from "@postroom/core/schemas";
import { findMessage } from "../messages.ts";
import type { Store } from "../store.ts";
import { type Page, type Paging, pageOf, summaryOf } from "./summaries.ts";
import { tagOf, wordsOf } from "./terms.ts";

export interface Search extends Paging {
  /** Words that must all be in the sender, subject or text, in any order; or a message's id. */
  query?: string;
  tier?: TrustTier;
  outcome?: ReceiptState;
  sender?: string;
}

/** Finds messages among those that are indexed, newest first. */
export function searchMessages(store: Store, search: Search): Page {
  const query = search.query?.trim() ?? "";
  const named = findMessage(store, query);
  if (named) return { messages: [summaryOf(store, named.seq)], next: null };

  const words = wordsOf(query).split(" ").filter(Boolean);
  if (query !== "" && words.length === 0) return { messages: [], next: null };
  const terms = new Set(words);
  if (search.tier) terms.add(tagOf("tier", search.tier));
  if (search.outcome) terms.add(tagOf("outcome", search.outcome));
  if (search.sender) terms.add(tagOf("sender", normaliseAddress(search.sender)));

  // A term holds no quote, and inside quotes none is an operator.
  const match = Array.from(terms, (term) => `"${term}"`).join(" ");
  return match === ""
    ? pageOf(store, "SELECT seq FROM messages WHERE seq < ?1 ORDER BY seq DESC LIMIT ?2", search)
    : pageOf(
        store,
        "SELECT rowid AS seq FROM search(?3) WHERE rowid < CAST(?1 AS INTEGER) ORDER BY rowid DESC LIMIT ?2",
        search,
        match,
      );
}

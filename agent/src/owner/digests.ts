import { formatTime, HOUR, SECOND } from "@postroom/core/time";
import { moveCursor, openCursor } from "@postroom/ledger/cursors";
import { previewDigest, recordDigest } from "@postroom/ledger/digests";
import type { Source } from "../loop/loop.ts";
import type { Resident } from "../resident.ts";
import type { Courier } from "./courier.ts";
import { wasEcho } from "./echo.ts";
import { dispatchOf, queueDispatch } from "./letters.ts";

/** Where the last period ended, and the ledger's last entry when its digest was made. */
const PERIOD_CURSOR = "digest/period";
const ALERTS_CURSOR = "digest/alerts";
/** How soon a change of the interval is noticed. */
const LONGEST_WAIT_MS = 10 * SECOND;

/** Makes each period's digest. A period starts where the last one ended, however long ago that was. */
export function digests(resident: Resident, courier: Courier): Source {
  const { ledger, policy, consoleUrl } = resident;
  const { store } = ledger;
  // Decisions are stamped to the second, so periods end on whole seconds.
  const periodMs = () => Math.ceil((policy.file.monitoring.digest_interval_hours * HOUR) / SECOND) * SECOND;
  const lastBoundary = (now: number) => now - (now % periodMs());

  return {
    name: "digest",
    intervalMs: () => Math.min(LONGEST_WAIT_MS, periodMs() - (Date.now() % periodMs())),
    async survey() {
      const end = lastBoundary(Date.now());
      const start = openCursor(store, PERIOD_CURSOR, end);
      if (end <= start) return;
      const { digestLetter } = await import("./digest-letter.ts");
      ledger.transaction(() => {
        const period = { start: new Date(start), end: new Date(end) };
        const digest = recordDigest(store, previewDigest(store, period, openCursor(store, ALERTS_CURSOR, 0)));
        moveCursor(store, PERIOD_CURSOR, end);
        moveCursor(store, ALERTS_CURSOR, store.lastSeq());
        // A digest that lists only the last one's bounce would keep itself going.
        if (!policy.file.owner || digest.items.every(({ message_id }) => wasEcho(store, message_id))) return;
        // Named by its start alone: a restored ledger starts from the same time, and ends elsewhere.
        const name = `digest/${formatTime(start)}`;
        queueDispatch(resident, dispatchOf(name, start, digestLetter(digest, consoleUrl)), { guarded: true });
      });
      courier.wake();
    },
  };
}

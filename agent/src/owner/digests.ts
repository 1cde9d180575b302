import { formatTime, SECOND } from "@postroom/core/time";
import { inBackground } from "@postroom/ledger/background";
import { moveCursor, openCursor, PERIOD_CURSOR } from "@postroom/ledger/cursors";
import { draftDigest, recordDigest } from "@postroom/ledger/digests";
import type { Source } from "../loop/loop.ts";
import type { Resident } from "../resident.ts";
import type { Courier } from "./courier.ts";
import { wasEcho } from "./echo.ts";
import { dispatchOf, queueDispatch } from "./letters.ts";
import { periodMs, undigested } from "./periods.ts";

/** The ledger's last entry when the last digest was begun. */
const ALERTS_CURSOR = "digest/alerts";
/** How soon a change of the interval is noticed. */
const LONGEST_WAIT_MS = 10 * SECOND;

/** Makes each period's digest. A period starts where the last one ended, however long ago that was. */
export function digests(resident: Resident, courier: Courier): Source {
  const { ledger, policy, consoleUrl } = resident;
  const { store } = ledger;

  return {
    name: "digest",
    intervalMs: () => Math.min(LONGEST_WAIT_MS, periodMs(policy.file) - (Date.now() % periodMs(policy.file))),
    async survey() {
      const { start, end } = undigested(store, policy.file);
      if (end <= start) return;
      const period = { start: new Date(start), end: new Date(end) };
      const steps = draftDigest(store, period, openCursor(store, ALERTS_CURSOR, 0));
      const draft = await inBackground(store, steps, resident.loop.signal);
      if (!draft) return;
      const { digestLetter } = await import("./digest-letter.ts");
      ledger.transaction(() => {
        const digest = recordDigest(store, draft);
        moveCursor(store, PERIOD_CURSOR, end);
        moveCursor(store, ALERTS_CURSOR, draft.readSeq);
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

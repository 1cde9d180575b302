import { reportStatus } from "@postroom/ledger/owner/status";
import type { Source } from "../loop/loop.ts";
import type { Resident } from "../resident.ts";

const REPORT_EVERY_MS = 30_000;

/** Writes how the agent is into the ledger, where consoles and commands in other processes can read it. */
export function report({ ledger, mailbox, model, health, policy, consoleUrl }: Resident, running: boolean): void {
  reportStatus(ledger.store, {
    running,
    address: mailbox.account.address,
    model: model.name ?? "",
    url: consoleUrl,
    policyPath: policy.path,
    problems: Object.fromEntries(health.problems),
  });
}

export function statusReports(resident: Resident): Source {
  return {
    name: "status report",
    intervalMs: () => REPORT_EVERY_MS,
    survey: async () => report(resident, true),
    watch(wake) {
      resident.owner.listen(({ kind }) => {
        if (kind === "outage" || kind === "recovered") wake();
      });
    },
  };
}

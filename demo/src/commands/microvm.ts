import type { Command } from "commander";
import { bringUp, guest, requireMicrovm } from "../cluster/microvm.ts";
import { catchInterrupts } from "../interrupt.ts";
import { causeOf } from "../shell.ts";

export function define(command: Command): void {
  command
    .command("up")
    .description("boot it and leave it running, for several demo runs")
    .action(async () => {
      requireMicrovm();
      catchInterrupts();
      await bringUp().catch((error) => {
        throw new Error(causeOf(error));
      });
      console.log(`export KUBECONFIG=${guest.kubeconfig}`);
    });
  command
    .command("down")
    .description("power it off and delete its disk")
    .action(() => guest.stop());
}

import type { Command } from "commander";
import { bringUp, guest, requireMicrovm } from "../cluster/microvm.ts";
import { interruptibly } from "../interrupt.ts";

export function define(command: Command): void {
  command
    .command("up")
    .description("boot it and leave it running, for several demo runs")
    .action(() =>
      interruptibly(async () => {
        requireMicrovm();
        await bringUp();
        console.log(`export KUBECONFIG=${guest.kubeconfig}`);
      }),
    );
  command
    .command("down")
    .description("power it off and delete its disk")
    .action(() => guest.stop());
}

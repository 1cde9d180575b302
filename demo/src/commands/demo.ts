import { type Command, Option } from "commander";
import { CLUSTER_KINDS } from "../cluster/providers.ts";
import { catchInterrupts } from "../interrupt.ts";
import type { DemoOptions } from "../round-trip/plan.ts";
import { runDemo } from "../round-trip/round-trip.ts";
import { causeOf } from "../shell.ts";

export function define(command: Command): void {
  const choice = (flags: string, text: string, choices: readonly string[]) => new Option(flags, text).choices(choices);
  command
    .addOption(choice("--cluster <kind>", "where to run", CLUSTER_KINDS).default("local"))
    .addOption(
      choice("--mail <server>", "by default Stalwart, or Cyrus if the local cluster has none", ["stalwart", "cyrus"]),
    )
    .addOption(choice("--model <model>", "by default pi if there is a .pi folder, else scripted", ["scripted", "pi"]))
    .option(
      "--pi-dir <folder>",
      "Pi's folder, copied onto the agent's volume (default: ~/.pi, but none with kubeconfig)",
    )
    .option("--keep", "keep everything running after the checks, until Ctrl-C")
    .option("--context <name>", "kubeconfig: the context to run in")
    .option("--registry <host[/path]>", "kubeconfig: where to push images, and where the nodes pull them")
    .addOption(
      choice("--builder <program>", "kubeconfig, microvm: by default buildah on Debian", ["buildah", "docker"]),
    )
    .action(async (options: DemoOptions) => {
      catchInterrupts();
      await runDemo(options).catch((error) => {
        throw new Error(causeOf(error));
      });
    });
}

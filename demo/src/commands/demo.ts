import type { Command } from "commander";
import { interruptibly } from "../interrupt.ts";
import { addDemoOptions } from "../round-trip/options.ts";
import type { DemoOptions } from "../round-trip/plan.ts";
import { runDemo } from "../round-trip/round-trip.ts";

export function define(command: Command): void {
  addDemoOptions(command)
    .option("--keep", "keep everything running after the checks, until Ctrl-C")
    .action((options: DemoOptions) => interruptibly(() => runDemo(options)));
}

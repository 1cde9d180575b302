import { addSubcommands } from "@postroom/cli/subcommands";
import type { Command } from "commander";

const BENCHMARKS = {
  mail: "the agent beside a bare responder on the same mail server",
  protocol: "routing and the false-negative scan beside the Python reference",
  operator: "the operator beside a script that applies the same objects",
  console: "the console's pages and queries on a ledger of a million messages",
};

export function define(command: Command): Promise<void> {
  return addSubcommands(command, { "Benchmarks:": BENCHMARKS }, (name) => import(`../bench/${name}.ts`));
}

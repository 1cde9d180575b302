import { addSubcommands, runProgram } from "@postroom/cli/subcommands";
import { Command } from "commander";

const COMMANDS = {
  demo: "run the email round trip on a real cluster",
  test: "lint, check types and run every test",
  sandbox: "run a mail server, the scripted model and the agent as plain processes",
  chaos: "send mail through faults and kills, and count lost and repeated replies",
  bench: "run a benchmark",
  graduate: "check the graduation criteria from a clean clone",
  microvm: "start or stop the k3s microVM",
  pack: "write the installable postroom tarball",
  postroom: "run the built postroom command",
};

const program = new Command("./dev").enablePositionalOptions().showHelpAfterError();

await addSubcommands(program, { "Commands:": COMMANDS }, (name) => import(`./commands/${name}.ts`));
await runProgram(program);

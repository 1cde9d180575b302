import { Command } from "commander";

/** A file under `commands/` exports this. It adds its flags and action to the command that it is given. */
interface CommandModule {
  define(command: Command): void;
}

const COMMANDS = {
  demo: "run the email round trip on a real cluster",
  test: "lint, check types and run every test",
  sandbox: "run a mail server, the scripted model and the agent as plain processes",
  chaos: "send mail through faults and kills, and count lost and repeated replies",
  bench: "run a benchmark",
  graduate: "check the graduation criteria from a clean clone",
  pack: "write the installable postroom tarball",
  postroom: "run the built postroom command",
};

const program = new Command("./dev").enablePositionalOptions().showHelpAfterError();

for (const [name, description] of Object.entries(COMMANDS)) {
  const command = program.command(name).description(description);
  // Only the chosen command is loaded: the others' imports would cost every run a second.
  if (process.argv.slice(2, 4).includes(name)) {
    const module: CommandModule = await import(`./commands/${name}.ts`);
    module.define(command);
  }
}

try {
  await program.parseAsync();
} catch (error) {
  console.error(`dev: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 1;
}

import type { Command } from "commander";

/** What a subcommand's file exports. It adds its flags and action to the command that it is given. */
export interface SubcommandModule {
  define(command: Command): void | Promise<void>;
}

/**
 * Lists subcommands by name and description, and loads only the one that the command line names,
 * so that no command starts slowly because of another's imports.
 */
export async function addSubcommands(
  parent: Command,
  descriptions: Record<string, string>,
  load: (name: string) => Promise<SubcommandModule>,
): Promise<void> {
  const chosen = process.argv.slice(2).find((word) => Object.hasOwn(descriptions, word));
  for (const [name, description] of Object.entries(descriptions)) {
    const command = parent.command(name).description(description);
    if (name === chosen) {
      const module = await load(name);
      await module.define(command);
    }
  }
}

/** Runs the command line. An error becomes one message on stderr and status 1. */
export async function runProgram(program: Command): Promise<void> {
  try {
    await program.parseAsync();
  } catch (error) {
    console.error(`${program.name()}: ${error instanceof Error ? error.message : error}`);
    process.exitCode = 1;
  }
}

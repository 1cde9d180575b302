import { once } from "node:events";
import type { MailServerKind } from "@postroom/testkit/mail-server";
import type { Command } from "commander";
import { builtCommand } from "../built-command.ts";
import { interrupted, interruptibly } from "../interrupt.ts";
import { whileRunning } from "../sandbox/agent.ts";
import { mailOption, provideMailServers } from "../sandbox/mail-server.ts";
import { startSandbox } from "../sandbox/sandbox.ts";
import { mailTypedLines, narrate, welcome } from "../sandbox/terminal.ts";

interface Options {
  mail?: MailServerKind;
  json?: boolean;
  empty?: boolean;
}

export function define(command: Command): void {
  command
    .addOption(mailOption())
    .option("--json", "print the addresses and accounts as one line of JSON, then the agent's log")
    .option("--empty", "start without the made-up mail that fills the console")
    .action((options: Options) => interruptibly(() => play(options)));
}

async function play(options: Options): Promise<void> {
  const stopped = once(interrupted, "abort");
  const [kind] = await provideMailServers(options.mail);
  const script = await builtCommand();

  const welcomed = Promise.withResolvers<void>();
  await using sandbox = await startSandbox({ kind, samples: !options.empty }, [script], async (event) => {
    await welcomed.promise;
    const line = options.json ? JSON.stringify(event) : narrate(event);
    if (line) {
      console.log(line);
    }
  });
  console.log(options.json ? JSON.stringify(sandbox.addresses) : welcome(sandbox.addresses));
  welcomed.resolve();

  await whileRunning(sandbox.agent, Promise.all([stopped, options.json || mailTypedLines(sandbox)]));
}

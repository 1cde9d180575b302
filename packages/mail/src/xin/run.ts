import { Command, CommanderError, Option } from "commander";
import { MailError } from "../mail-error.ts";
import { attachment } from "./commands/attachment.ts";
import { get } from "./commands/get.ts";
import { labelsCreate, labelsList } from "./commands/labels.ts";
import { batchModify } from "./commands/modify.ts";
import { reply } from "./commands/reply.ts";
import { search } from "./commands/search.ts";
import { send } from "./commands/send.ts";
import { threadGet } from "./commands/thread.ts";
import type { XinCommand } from "./confinement.ts";
import type { Definition } from "./definition.ts";
import { type Envelope, failure, render, success } from "./envelope.ts";
import { Scope, type XinContext } from "./scope.ts";

const DEFINITIONS: Record<XinCommand, Definition> = {
  "messages.search": search,
  get,
  "thread.get": threadGet,
  attachment,
  reply,
  send,
  "batch.modify": batchModify,
  "labels.list": labelsList,
  "labels.create": labelsCreate,
};
const COMMANDS = Object.keys(DEFINITIONS) as XinCommand[];
/** xin's global flags that change nothing here: output is always JSON, and no command prompts. */
const IDLE_FLAGS = ["--json", "--force", "--no-input", "--verbose"];

export interface XinResult {
  ok: boolean;
  /** What to print: the envelope as JSON, or the help that was asked for. */
  output: string;
  envelope: Envelope;
}

/** Runs one xin command line. It never throws, prints or exits. */
export async function runXin(argv: readonly string[], context: XinContext): Promise<XinResult> {
  const { name, rest } = splitCommand(argv);
  const allowed = context.confinement?.commands ?? COMMANDS;
  let envelope: Envelope;
  try {
    const wantsOverview = name === "help" || (!Object.hasOwn(DEFINITIONS, name) && isGroupHelp(name, rest));
    const parsed = wantsOverview ? overview(allowed) : parse(permitted(name, rest, allowed), rest);
    if (typeof parsed === "string") return { ok: true, output: parsed, envelope: success("help", { help: parsed }) };
    const scope = new Scope(await context.account(), context);
    const { data, meta } = await parsed.definition.run(scope, parsed.args, parsed.flags as never);
    envelope = success(name, data, meta);
  } catch (error) {
    envelope = failure(name, error);
  }
  // A model pays for indentation.
  return { ok: envelope.ok, output: render(envelope, context.confinement ? 0 : 2), envelope };
}

/** Takes the command's one or two words out from between the global flags. */
function splitCommand(argv: readonly string[]): { name: string; rest: string[] } {
  const rest = [...argv];
  const takeWord = () => {
    const index = rest.findIndex((word, at) => !word.startsWith("-") && rest[at - 1] !== "--account");
    return index < 0 ? [] : rest.splice(index, 1);
  };
  const [first = ""] = takeWord();
  const head = first === "mailboxes" ? "labels" : first;
  return { name: [head, ...(isGroup(head) ? takeWord() : [])].join("."), rest };
}

function isGroup(word: string): boolean {
  return COMMANDS.some((name) => name.startsWith(`${word}.`));
}

function isGroupHelp(name: string, rest: string[]): boolean {
  return (name === "" || isGroup(name)) && (rest.includes("--help") || rest.includes("-h"));
}

const spoken = (name: string) => name.replace(".", " ");

function overview(allowed: readonly XinCommand[]): string {
  const lines = allowed.map((name) => `  ${spoken(name).padEnd(17)}${DEFINITIONS[name].summary}`);
  return [
    "Usage: xin <command> [options]",
    "",
    "Commands:",
    ...lines,
    "",
    "Add --help to a command for its options.",
  ].join("\n");
}

function permitted(name: string, rest: string[], allowed: readonly XinCommand[]): XinCommand {
  const command = allowed.find((candidate) => candidate === name);
  if (command) return command;
  const offer = `The commands are: ${allowed.map(spoken).join(", ")}.`;
  if (Object.hasOwn(DEFINITIONS, name))
    throw new MailError("forbidden", `${spoken(name)} is not allowed in this turn. ${offer}`);
  if (name === "" && rest.length === 0) throw new MailError("usage", `No command was given. ${offer}`);
  throw new MailError("unsupported", `${spoken(name) || rest[0]} is not supported by Postroom's xin. ${offer}`);
}

/** Gives the parsed command line, or the help text if that was asked for. */
function parse(name: XinCommand, argv: string[]) {
  const definition = DEFINITIONS[name];
  const command = new Command(`xin ${spoken(name)}`).description(definition.summary).exitOverride();
  command.configureOutput({ writeOut() {}, writeErr() {} });
  definition.declare(command);
  command.addOption(new Option("--dry-run", "show the change without making it").hideHelp(!definition.rehearses));
  for (const flag of [...IDLE_FLAGS, "--plain", "--account <name>"]) command.addOption(new Option(flag).hideHelp());
  try {
    command.parse(argv, { from: "user" });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode === 0) return command.helpInformation().trimEnd();
    throw new MailError("usage", `${spoken(name)}: ${error.message.replace(/^error: /, "").replace("\n", " ")}`);
  }
  const flags = command.opts();
  if (flags.plain) throw new MailError("unsupported", "--plain is not supported. The output is always JSON.");
  if (flags.account)
    throw new MailError("unsupported", "--account is not supported. The XIN_* variables name the account.");
  if (flags.dryRun && !definition.rehearses)
    throw new MailError("unsupported", `${spoken(name)} does not support --dry-run.`);
  return { definition, args: command.args, flags };
}

import { extname } from "node:path";
import { Command } from "commander";
import manifest from "../../../package.json" with { type: "json" };
import { standardOutput } from "./protocol/output.ts";
import { addSubcommands, runProgram } from "./subcommands.ts";

const COMMANDS = {
  "Run an agent:": {
    init: "set up an agent for a JMAP account",
    doctor: "check the account, sender proof, model, policy and disk",
    serve: "run the agent",
    explain: "say what the agent would do with a mail, and why",
    backup: "copy an agent's ledger and conversations",
    mail: "read and send mail, as xin does",
  },
  "Look after it:": {
    console: "serve the owner's page",
    mcp: "serve the ledger and the approval queue over MCP",
    status: "show the agent's health and model usage",
    attention: "list the messages that need the owner",
    search: "find messages by their words",
    show: "show everything about one message",
    mark: "mark a message handled, delegated or made a task",
    answer: "have the agent answer a message that got no turn",
    approvals: "list the replies that wait for approval",
    approve: "send a held reply",
    reject: "discard a held reply",
    contacts: "list contacts and their tiers",
    "set-tier": "override a contact's tier",
  },
  "The inbox protocol:": {
    route: "route messages and record the decisions",
    digest: "list the messages that were filtered in a period",
    "scan-fn": "look for messages that were filtered by mistake",
    receipts: "query receipts",
    traces: "query decision traces",
    audit: "query audit events",
    verdict: "judge a decision",
    accuracy: "show how well the decisions match the verdicts",
    validate: "check a file against the protocol's schema",
  },
};

const program = new Command("postroom")
  .description(manifest.description)
  .version(manifest.version)
  .configureOutput({ writeOut: (text) => standardOutput().write(text) })
  .enablePositionalOptions()
  .showHelpAfterError("(add --help for usage)");

// These two print through output.ts alone, and start sooner without the stream.
if (!["route", "scan-fn"].includes(process.argv[2] ?? "")) standardOutput();

// The build keeps this folder layout, so the same line finds a command as source and as a bundle.
const load = (name: string) => import(new URL(`commands/${name}${extname(import.meta.url)}`, import.meta.url).href);

await addSubcommands(program, COMMANDS, load);
await runProgram(program);

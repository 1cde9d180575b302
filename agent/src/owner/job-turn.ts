import type { Schedule } from "@postroom/core/owner-settings";
import { conversedWith } from "@postroom/ledger/turns";
import { MailError } from "@postroom/mail/mail-error";
import type { Confinement } from "@postroom/mail/xin/confinement";
import { newestWithin } from "../loop/conversations.ts";
import type { TurnSpec } from "../loop/turn.ts";
import { hasShell, turnCharacters } from "../mail/mail-turn.ts";
import { callXin, XIN_TOOL } from "../mail/xin-tool.ts";
import type { Outcome } from "../model.ts";
import type { Resident } from "../resident.ts";
import { workspaceFolder } from "../shell.ts";

/** A job that runs for years must not carry them all into each run. */
const REMEMBERED_RUNS = 3;

/** Runs a job's prompt with the owner's own authority, in a conversation that holds its last few runs. */
export async function runJobTurn(
  resident: Resident,
  conversation: string,
  { prompt, time_zone }: Schedule,
  at: number,
): Promise<Outcome & { remember(): void }> {
  const { model, conversations, policy } = resident;
  const { limits } = policy.current;
  const shell = hasShell(policy.current);
  const maxCharacters = turnCharacters(resident);
  const id = String(at);
  const earlier = conversations.read(conversation).filter((exchange) => exchange.id !== id);
  const history = newestWithin(earlier, maxCharacters);
  const time = new Date(at).toLocaleString("en-GB", { timeZone: time_zone, dateStyle: "full", timeStyle: "short" });

  const spec: TurnSpec = {
    system: { skills: [] },
    profileTools: shell ? "all" : "extensions",
    tools: [XIN_TOOL],
    history: history.flatMap(({ messages }) => messages),
    prompt: `This is a standing job of your owner's, due ${time} (${time_zone}). Your final text is mailed to them.\n\n${prompt}`,
    maxCalls: limits.model_calls_per_turn,
    timeoutMs: limits.turn_seconds * 1000,
  };
  const outcome = await model.run(spec, (_name, input) =>
    callXin(resident, (input as { args: string[] }).args, readingOnly(resident, shell), maxCharacters),
  );
  const exchanges = [...history, { id, holds: [], messages: outcome.messages }].slice(-REMEMBERED_RUNS);
  return { ...outcome, remember: () => conversations.write(conversation, exchanges) };
}

/** A job reads what a `full` turn may. It sends nothing itself, since a run that is cut short runs again. */
function readingOnly({ ledger, policy, options }: Resident, files: boolean): Confinement {
  return {
    commands: ["messages.search", "get", "thread.get", "attachment", "labels.list"],
    files,
    folder: workspaceFolder(options.folder),
    sees: (email) => policy.current.tools.all_mail || conversedWith(ledger.store, email) !== undefined,
    mayWriteTo: () => false,
    reply: () => Promise.reject(new MailError("forbidden", "A standing job has no message to reply to.")),
  };
}

import { mkdtempDisposable, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { startFaultProxy } from "@postroom/testkit/fault-proxy";
import type { MailServerKind } from "@postroom/testkit/mail-server";
import { startMailServer } from "@postroom/testkit/mail-servers";
import { signIn } from "@postroom/testkit/mail-user";
import { countReplies } from "@postroom/testkit/reply-count";
import { startScriptedModel } from "@postroom/testkit/scripted-model";
import { mailShown, replyWith } from "@postroom/testkit/scripts";
import { interrupted } from "../interrupt.ts";
import { startAgent, whileRunning, writeAgentHome } from "../sandbox/agent.ts";
import { Correspondence } from "./correspondence.ts";
import { Dice, inRotation } from "./dice.ts";
import { openJournal } from "./journal.ts";
import { KILL_PLANS } from "./kills.ts";
import { type Stage, superviseUntilKilled } from "./life.ts";
import { Network } from "./network.ts";
import { type Outcome, tallyReplies } from "./outcome.ts";

const VOLUME_LOSS_RATE = 0.3;
/** The share of lives that can end at their first send, which repairs the last life's. The rest first get some work done. */
const EARLY_KILL_RATE = 0.3;
/** Without push, the agent would spend most of each short life waiting for its next survey. */
const SURVEY_OFTEN = ["--interval", "0.3"];
/** The last agent is given up on once its Inbox has not shrunk for this long. */
const STALL_MS = 90_000;

export interface Plan {
  server: MailServerKind;
  mails: number;
  kills: number;
  seed: number;
  /** Node's arguments for running `postroom`. */
  command: string[];
  /** Where to write what happened, in order. */
  journal: string;
  onProgress(kills: number, mails: number): void;
}

/** Sends mail to an agent behind a faulty network, keeps killing it, lets it finish, and counts the replies. */
export async function runChaos(plan: Plan): Promise<Outcome> {
  using journal = openJournal(plan.journal);
  await using folder = await mkdtempDisposable(join(tmpdir(), "postroom-chaos-"));
  await using server = await startMailServer(plan.server);
  await using proxy = await startFaultProxy(server.url);
  await using model = await startScriptedModel();
  const sender = await signIn(server, server.demoUser);
  const mailbox = await signIn(server, server.researcher);
  const home = await writeAgentHome(folder.path, model, { known_contacts: { [sender.address]: "direct" } });

  const dice = new Dice(plan.seed, "kills");
  const mails = new Correspondence(sender, mailbox.address, new Dice(plan.seed, "mails"));
  const stage: Stage = {
    agent: {
      command: plan.command,
      flags: plan.server === "cyrus" ? SURVEY_OFTEN : [],
      home,
      sessionUrl: proxy.sessionUrl,
      account: server.researcher,
      onEvent: journal.write,
    },
    journal,
    mailbox,
    proxy,
    model,
    network: new Network(new Dice(plan.seed, "network")),
    answer: (request) => replyWith(request, `Wording ${model.requests.length}. You said: ${mailShown(request).text}`),
    startMs: 2000,
  };

  const moments: Record<string, number> = {};
  let volumesLost = 0;
  for (let kills = 0; kills < plan.kills; kills++) {
    // Some of each life's mail waits for the agent, and the rest arrives while it works.
    const dueBy = (lives: number) => Math.floor((plan.mails * lives) / plan.kills);
    await mails.sendUpTo(dueBy(kills + 0.4));
    const moment = await superviseUntilKilled(stage, {
      kill: inRotation(KILL_PLANS, kills)(dice, stage.startMs),
      early: dice.chance(EARLY_KILL_RATE),
      mailsLeft: () => dueBy(kills + 1) - mails.sent.length,
      sendOne: () => mails.sendUpTo(mails.sent.length + 1),
    });
    moments[moment] = (moments[moment] ?? 0) + 1;
    if (dice.chance(VOLUME_LOSS_RATE)) {
      await rm(home.state, { recursive: true, force: true, maxRetries: 10 });
      journal.write({ event: "volume-lost" });
      volumesLost++;
    }
    plan.onProgress(kills + 1, mails.sent.length);
  }
  await mails.sendUpTo(plan.mails);
  const filedUnderFaults = await mailbox.count("Processed");
  await finishInPeace(stage);

  return {
    server: plan.server,
    seed: plan.seed,
    ...tallyReplies(mails.sent, await countReplies(server, sender)),
    kills: Object.values(moments).reduce((sum, count) => sum + count, 0),
    unfiled: mails.sent.length - (await mailbox.count("Processed")),
    filed_under_faults: filedUnderFaults,
    volumes_lost: volumesLost,
    model_calls: model.requests.length,
    moments,
    steps: stage.network.steps,
  };
}

/** Runs one last agent, without faults, until no mail waits and no delayed request is still on its way. */
async function finishInPeace(stage: Stage): Promise<void> {
  stage.proxy.rule = undefined;
  stage.model.script = stage.answer;
  await using agent = startAgent(stage.agent);
  await whileRunning(agent, agent.ready);

  let fewest = Number.POSITIVE_INFINITY;
  for (let deadline = Date.now() + STALL_MS; Date.now() < deadline; ) {
    const isQuiet = Date.now() > stage.network.quietAt;
    await whileRunning(agent, sleep(500, undefined, { signal: interrupted }));
    const waiting = await stage.mailbox.count("Inbox");
    if (waiting === 0 && isQuiet) {
      return;
    }
    if (waiting < fewest) {
      fewest = waiting;
      deadline = Date.now() + STALL_MS;
    }
  }
}

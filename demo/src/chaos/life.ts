import { setTimeout as sleep } from "node:timers/promises";
import type { FaultProxy } from "@postroom/testkit/fault-proxy";
import type { MailUser } from "@postroom/testkit/mail-user";
import type { ScriptedModel } from "@postroom/testkit/scripted-model";
import type { Script } from "@postroom/testkit/scripts";
import { interrupted } from "../interrupt.ts";
import { type AgentOptions, startAgent } from "../sandbox/agent.ts";
import type { Journal } from "./journal.ts";
import type { Kill } from "./kills.ts";
import type { Network } from "./network.ts";

const MAIL_GAP_MS = 100;
/** How long the agent gets to clear its Inbox. If mail piled up, most of it would be answered after the faults end. */
const CATCH_UP_MS = 4000;
/** How long the agent has, after the last mail of a life, to reach the moment of its kill. */
const PATIENCE_MS = 4000;
/** A fault can end an agent that is starting, and it is then started again, as a supervisor would. */
const MAX_EXITS_IN_A_ROW = 8;

export interface Stage {
  agent: AgentOptions;
  proxy: FaultProxy;
  model: ScriptedModel;
  network: Network;
  journal: Journal;
  /** The agent's account, reached without the proxy. */
  mailbox: MailUser;
  answer: Script;
  startMs: number;
}

/** One run of the agent's process, from its start to its kill. */
export interface Life {
  kill: Kill;
  /** Whether the kill may come at once. Otherwise it waits for the life's last mail. */
  early: boolean;
  mailsLeft(): number;
  sendOne(): Promise<void>;
}

/** Returns the moment at which the kill really came. */
export async function superviseUntilKilled(stage: Stage, life: Life): Promise<string> {
  for (let exits = 1; ; exits++) {
    interrupted.throwIfAborted();
    const { moment, ending } = await live(stage, life);
    if (moment) {
      return moment;
    }
    if (exits === MAX_EXITS_IN_A_ROW) {
      throw new Error(`the agent ended by itself ${exits} times in a row. The last time, ${ending}`);
    }
  }
}

async function live(stage: Stage, life: Life): Promise<{ moment?: string; ending: string }> {
  const { kill } = life;
  const started = performance.now();
  await using agent = startAgent(stage.agent);
  using timers = new DisposableStack();
  let armed = life.early;
  let killedAt: string | undefined;

  function strike(moment: string): void {
    stage.journal.write({ event: "kill", moment });
    armed = false;
    killedAt ??= moment;
    agent.child.kill("SIGKILL");
  }
  stage.proxy.rule = (exchange) => {
    const imposed = armed ? kill.atRequest?.(exchange) : undefined;
    if (imposed) {
      strike(kill.moment);
    }
    const fault = stage.network.faultFor(exchange, imposed);
    stage.journal.write({ event: "request", ...exchange, body: String(exchange.body), fault });
    return fault;
  };
  stage.model.script = (request) => {
    if (armed && kill.onModelCall) {
      strike(kill.moment);
    }
    return stage.answer(request);
  };
  if (kill.afterMs !== undefined) {
    timers.use(setTimeout(strike, kill.afterMs, kill.moment));
  }

  if (await Promise.race([agent.ready, agent.ended.then(() => false)])) {
    stage.startMs = performance.now() - started;
    while (!killedAt && life.mailsLeft() > 1) {
      await sleep(MAIL_GAP_MS);
      await life.sendOne();
    }
    const deadline = Date.now() + CATCH_UP_MS;
    while (!killedAt && Date.now() < deadline && (await stage.mailbox.count()) > 0) {
      await sleep(MAIL_GAP_MS);
    }
    armed = !killedAt;
    if (life.mailsLeft() > 0) {
      await life.sendOne();
    }
    timers.use(setTimeout(strike, PATIENCE_MS, "before its moment came"));
  }
  const ending = await agent.ended;
  return { moment: agent.child.signalCode === "SIGKILL" ? killedAt : undefined, ending };
}

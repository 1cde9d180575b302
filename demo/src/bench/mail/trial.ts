import { mkdtempDisposable } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Draft } from "@postroom/testkit/email";
import type { Account, MailServer } from "@postroom/testkit/mail-server";
import { type MailUser, signIn } from "@postroom/testkit/mail-user";
import { countReplies } from "@postroom/testkit/reply-count";
import { type ScriptedModel, startScriptedModel } from "@postroom/testkit/scripted-model";
import { interrupted } from "../../interrupt.ts";
import { type AgentHome, whileRunning, writeAgentHome } from "../../sandbox/agent.ts";
import type { Contender, Started } from "./contender.ts";

/** A contender that sends nothing for this long has dropped the rest. */
const STALL_MS = 15_000;

export interface Running extends Started {
  pid: number;
  startMs: number;
}

/** One contender, with its own account, home, instant model and direct contact, on the shared server. */
export interface Trial extends AsyncDisposable {
  contender: Contender;
  account: Account;
  home: AgentHome;
  model: ScriptedModel;
  contact: MailUser;
  /** Starts the contender and waits until it is ready. Pass a proxy's session URL to watch its requests. */
  start(sessionUrl?: string): Promise<Running>;
  /** The contact sends this many mails, each in a new thread. */
  send(count: number): Promise<void>;
  /** Watches the contact's Inbox until each mail has a reply, or no more come. `at` is when the last one showed. */
  awaitReplies(pollMs: number): Promise<{ replies: number; missing: number; at: number }>;
  /** Throws unless the server queued exactly one reply to each mail. The peer is let off: it drops mail in a burst. */
  verify(): Promise<void>;
}

export async function prepareTrial(server: MailServer, contender: Contender): Promise<Trial> {
  await using resources = new AsyncDisposableStack();
  const folder = resources.use(await mkdtempDisposable(join(tmpdir(), "postroom-bench-"))).path;
  const model = resources.use(await startScriptedModel({ script: contender.script }));
  const account = await server.createAccount();
  const contact = await signIn(server, await server.createAccount());
  const inbox = { ids: [(await contact.mailbox("Inbox")).id], properties: ["totalEmails"] };
  const home = await writeAgentHome(folder, model, { known_contacts: { [contact.address]: "direct" } });
  let sent = 0;

  async function visibleReplies(): Promise<number> {
    return (await contact.call<{ list: [{ totalEmails: number }] }>("Mailbox/get", inbox)).list[0].totalEmails;
  }

  const held = resources.move();
  return {
    contender,
    account,
    home,
    model,
    contact,
    async start(sessionUrl = server.sessionUrl) {
      const before = performance.now();
      const started = held.use(contender.start(home, { sessionUrl, account }));
      await whileRunning(started, started.ready);
      return { ...started, pid: Number(started.child.pid), startMs: performance.now() - before };
    },
    async send(count) {
      await contact.submit(Array.from({ length: count }, () => question(account.address, ++sent)));
    },
    async awaitReplies(pollMs) {
      let seen = { replies: 0, at: performance.now() };
      while (seen.replies < sent && performance.now() - seen.at < STALL_MS) {
        await sleep(pollMs, undefined, { signal: interrupted });
        const replies = await visibleReplies();
        seen = replies > seen.replies ? { replies, at: performance.now() } : seen;
      }
      return { ...seen, missing: sent - seen.replies };
    },
    async verify() {
      const once = [...(await countReplies(server, contact)).values()].filter((count) => count === 1).length;
      if (once !== sent && contender.name !== "peer") {
        throw new Error(`${contender.name} answered only ${once} of ${sent} mails exactly once`);
      }
    },
    [Symbol.asyncDispose]: () => held.disposeAsync(),
  };
}

function question(to: string, number: number): Draft {
  const text = `Hello,\n\nCould you look into question ${number} for me? There is no hurry, but a short summary would help.\n\nThanks`;
  return { to, subject: `Question ${number}`, text };
}

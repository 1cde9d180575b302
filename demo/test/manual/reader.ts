import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { type Daemon, startDaemon } from "@postroom/testkit/daemon";
import { startMailServer } from "@postroom/testkit/mail-servers";
import { signIn } from "@postroom/testkit/mail-user";
import { startScriptedModel } from "@postroom/testkit/scripted-model";
import { until } from "@postroom/testkit/until";
import { $ } from "zx";
import { whileRunning, writeAgentHome } from "../../src/sandbox/agent.ts";
import { PROGRAMS } from "./usage.ts";

export type Reader = Awaited<ReturnType<typeof startReader>>;

const SERVER = "https://mail.example.com";
const AGENT = "agent@example.com";
const OWNER = "you@example.org";

const QUESTION = `From: ${OWNER}\r\nTo: ${AGENT}\r\nSubject: An invoice\r\nMessage-ID: <first@example.org>\r\n\r\nHello?\r\n`;

/**
 * Someone who follows the manual: they have the command, an account to which they have written once, and a model in Pi.
 * The manual's example server and `EMAIL_ID` stand for the real ones, and nothing else in a block is changed.
 */
export async function startReader(kind) {
  const cleanup = new AsyncDisposableStack();
  const home = mkdtempSync(join(tmpdir(), "postroom-manual-"));
  cleanup.defer(() => rmSync(home, { recursive: true, force: true }));
  const server = cleanup.adopt(await startMailServer(kind), (started) => started.stop());
  const model = cleanup.adopt(await startScriptedModel(), (started) => started.stop());
  await writeAgentHome(home, model, {});

  const login = await server.createAccount(AGENT);
  const owner = await signIn(server, await server.createAccount(OWNER));
  await server.deliver(QUESTION, { to: AGENT, proof: "pass" });
  const [question] = await (await signIn(server, login)).emails();

  mkdirSync(join(home, "bin"));
  const launcher = `#!/bin/sh\nexec '${process.execPath}' '${PROGRAMS.postroom}' "$@"\n`;
  writeFileSync(join(home, "bin/postroom"), launcher, { mode: 0o700 });
  writeFileSync(join(home, ".mail-password"), login.password);
  const env = { HOME: home, PATH: [join(home, "bin"), process.env.PATH].join(delimiter), POSTROOM_PORT: "0" };

  let agent: Daemon | undefined;
  cleanup.defer(() => agent?.[Symbol.asyncDispose]());

  /** `serve` never ends. It passes once it is ready and the first mail has its reply, and runs on for later blocks. */
  async function serve(command, cwd) {
    await agent?.[Symbol.asyncDispose]();
    let ready = false;
    const variables = Object.entries(env).map(([name, value]) => `${name}=${value}`);
    agent = startDaemon("the agent", ["env", "-i", ...variables, "bash", "--norc", "-c", `exec ${command}`], {
      cwd,
      stopSignal: "SIGTERM",
      onLine: (line) => {
        ready ||= line.includes('"event":"ready"');
      },
    });
    await agent.untilReady(() => ready);
    const replied = async () => (await owner.repliesTo(question)).length === 1;
    await whileRunning(agent, until("the first reply", replied));
  }

  return {
    stop: () => cleanup.disposeAsync(),

    /** A working folder for one page, with a saved mail in it. */
    openPage(path) {
      const cwd = join(home, "pages", path);
      mkdirSync(cwd, { recursive: true });
      writeFileSync(join(cwd, "question.eml"), QUESTION);
      return {
        savePolicy: (text) => writeFileSync(join(cwd, "policy.yaml"), text),
        async run(block) {
          const script = block.replaceAll(SERVER, server.url).replaceAll("EMAIL_ID", question.id);
          const [, commands, daemon] = script.match(/^([\s\S]*?)((?<=^|\n)postroom serve\b.*)?$/);
          const ran = await $({
            cwd,
            env,
            quiet: true,
            nothrow: true,
          })`bash --norc -euo pipefail -c ${commands} </dev/null`;
          if (!ran.ok) throw new Error(`The block ended with status ${ran.exitCode}:\n${ran.stdall.slice(-2000)}`);
          if (daemon) await serve(daemon, cwd);
        },
      };
    },
  };
}

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { startDaemon } from "@postroom/testkit/daemon";
import type { ModelRequest } from "@postroom/testkit/model-request";
import type { Completion } from "@postroom/testkit/scripts";
import { checkout } from "../../checkout.ts";
import { run } from "../../run.ts";
import { type AgentHome, privateEnvironment, startAgent } from "../../sandbox/agent.ts";
import { installOnce } from "../../tools/prefix.ts";
import type { Contender, Started } from "./contender.ts";

const PEER_PACKAGE = "@ai-outfitter/channels";
const PEER_VERSION = "1.11.1";
const OUTFITTER = join(checkout, "agent/node_modules/@ai-outfitter/outfitter/dist/cli.js");

export function postroom(script: string): Contender {
  return { name: "postroom", start: (home, login) => startAgent({ command: [script], home, ...login }) };
}

/** The floor for speed. */
export const bareResponder: Contender = {
  name: "floor",
  start: (home, login) =>
    startNode([join(import.meta.dirname, "bare-responder.ts")], privateEnvironment(home, login), home, /^ready$/),
};

/** The floor for memory and start time: a resident Pi with nothing added, ready when it answers a command. */
export const bareOutfitter: Contender = {
  name: "floor",
  start(home, login) {
    const started = startOutfitter(home, privateEnvironment(home, login), [], /"command":"get_state"/);
    started.child.stdin?.write(`${JSON.stringify({ type: "get_state" })}\n`);
    return started;
  },
};

/** Installs the peer from npm into `.dev/`. It runs in the same Outfitter and Pi as Postroom. */
export async function providePeer(): Promise<Contender> {
  const folder = await installOnce("peer", [PEER_PACKAGE, PEER_VERSION], async (prefix) => {
    console.error(`dev: installing ${PEER_PACKAGE} ${PEER_VERSION} from npm into .dev/`);
    const flags = ["--ignore-scripts", "--legacy-peer-deps", "--no-audit", "--no-fund", "--silent"];
    await run("npm", ["install", "--prefix", prefix, ...flags, `${PEER_PACKAGE}@${PEER_VERSION}`]);
  });
  const extension = ["--extension", join(folder, "node_modules", PEER_PACKAGE)];
  return {
    name: "peer",
    script: answerAsThePeerAsks,
    start(home, login) {
      const channel = { OUTFITTER_CHANNELS: "jmap", XIN_BASE_URL: new URL(login.sessionUrl).origin };
      return startOutfitter(
        home,
        { ...privateEnvironment(home, login), ...channel },
        extension,
        /watching Email state/,
      );
    },
  };
}

/** The peer's wake carries no mail. This is the shortest way that reads the mail and replies. */
function answerAsThePeerAsks({ prompt, toolResults }: ModelRequest): Completion {
  const taskId = /a2a task (\S+)/.exec(prompt)?.[1];
  const locator = /jmap:v1:[\w-]+/.exec(toolResults[0] ?? "")?.[0];
  const response = "Thank you.";
  const toolCalls = [
    [{ name: "a2a_read_task", arguments: { taskId } }],
    [{ name: "channel_read", arguments: { locator } }],
    [
      { name: "channel_respond", arguments: { locator, response } },
      { name: "a2a_complete_task", arguments: { taskId, response, outcome: "completed" } },
    ],
  ][toolResults.length];
  return toolCalls ? { toolCalls } : { text: "Done." };
}

function startOutfitter(home: AgentHome, env: NodeJS.ProcessEnv, piArgs: string[], readyLine: RegExp): Started {
  const profile = join(home.folder, ".agents/agents/bare");
  mkdirSync(profile, { recursive: true });
  writeFileSync(join(profile, "agent.md"), "---\nname: bare\n---\n\nAnswer your mail.\n");
  const args = [OUTFITTER, "run", "bare", "--harness", "pi", "--", "--mode", "rpc", "--model", "scripted/scripted"];
  return startNode([...args, ...piArgs], { ...env, PI_OFFLINE: "1", PI_TELEMETRY: "0" }, home, readyLine);
}

function startNode(args: string[], env: NodeJS.ProcessEnv, home: AgentHome, readyLine: RegExp): Started {
  const ready = Promise.withResolvers<void>();
  const daemon = startDaemon(args.join(" "), [process.execPath, ...args], {
    env: { ...env, TMPDIR: home.folder },
    cwd: home.folder,
    onLine: (line) => readyLine.test(line) && ready.resolve(),
  });
  return { ...daemon, ready: ready.promise };
}

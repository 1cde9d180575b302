import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { type Daemon, startDaemon } from "@postroom/testkit/daemon";
import { type Account, AUTHSERV_ID } from "@postroom/testkit/mail-server";
import type { ScriptedModel } from "@postroom/testkit/scripted-model";
import { stringify } from "yaml";

/** A line of the agent's log. */
export interface AgentEvent {
  event: string;
  [field: string]: unknown;
}

export interface Login {
  sessionUrl: string;
  account: Account;
}

export interface AgentHome {
  folder: string;
  /** The agent's state: all that a lost volume takes with it. */
  state: string;
  policy: string;
}

/** Writes a home folder with the scripted model as Pi's default, and a policy that believes the test servers. */
export async function writeAgentHome(folder: string, model: ScriptedModel, policy: object): Promise<AgentHome> {
  const pi = join(folder, ".pi/agent");
  await mkdir(pi, { recursive: true });
  await writeFile(join(pi, "models.json"), JSON.stringify(model.piModels));
  await writeFile(join(pi, "settings.json"), JSON.stringify({ defaultProvider: "scripted", defaultModel: "scripted" }));
  const home = { folder, state: join(folder, ".postroom"), policy: join(folder, "policy.yaml") };
  await writeFile(home.policy, stringify({ mail: { authserv_id: AUTHSERV_ID }, ...policy }));
  return home;
}

export function xinVariables({ sessionUrl, account }: Login): Record<string, string> {
  return { XIN_SESSION_URL: sessionUrl, XIN_BASIC_USER: account.address, XIN_BASIC_PASS: account.password };
}

/** Variables for a process that must use this home and this account, whatever the user's shell has set. */
export function privateEnvironment(home: AgentHome, login: Login): NodeJS.ProcessEnv {
  const inherited = Object.keys(process.env).filter((name) => /^(XIN|POSTROOM|PI|XDG)_/.test(name));
  return {
    ...Object.fromEntries(inherited.map((name) => [name, undefined])),
    HOME: home.folder,
    ...xinVariables(login),
  };
}

export interface AgentOptions extends Login {
  /** Node's arguments for running `postroom`. */
  command: string[];
  home: AgentHome;
  /** Further flags for `serve`. */
  flags?: string[];
  onEvent?: (event: AgentEvent) => void;
}

export interface Agent extends Daemon {
  /** The `ready` line of the log. It never comes if the agent ends first. */
  ready: Promise<AgentEvent>;
}

/** Starts `postroom serve` as a plain process. */
export function startAgent({ command, home, flags = [], onEvent, ...login }: AgentOptions): Agent {
  const ready = Promise.withResolvers<AgentEvent>();
  const serve = ["serve", "--out", home.state, "--policy", home.policy, "--port", "0", ...flags];
  const daemon = startDaemon("the agent", [process.execPath, ...command, ...serve], {
    env: privateEnvironment(home, login),
    stopSignal: "SIGTERM",
    onLine(line) {
      const event: AgentEvent = line.startsWith('{"level"') ? JSON.parse(line) : { event: "stderr", text: line };
      if (event.event === "ready") {
        ready.resolve(event);
      }
      onEvent?.(event);
    },
  });
  return { ...daemon, ready: ready.promise };
}

/** Waits for `work`, but throws if the process ends first. */
export function whileRunning<T>(daemon: Daemon, work: Promise<T>): Promise<T> {
  return Promise.race([work, daemon.ended.then((ending) => Promise.reject(new Error(ending)))]);
}

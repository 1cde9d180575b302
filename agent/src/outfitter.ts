import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { resolveAgentLaunchExecutable } from "@ai-outfitter/outfitter/dist/agents/AgentLaunch.js";
import { executeRunAgentCommand } from "@ai-outfitter/outfitter/dist/cli/commands/RunAgentCommand.js";
import type { AgentLaunchPlan } from "@ai-outfitter/outfitter/dist/projection/Projection.js";
import { parseYamlDocument } from "@ai-outfitter/outfitter/dist/validation/YamlDocument.js";
import { programFolder, workspaceFolder } from "./shell.ts";

/** The same path holds from this source file and from the bundle, which lies in `dist` beside its copy. */
const CATALOG = fileURLToPath(new URL("../dist/catalog", import.meta.url));
const LOOP_EXTENSION = join(CATALOG, "agents/researcher/pi/extensions/loop");
const DEFAULT_PROFILE = "researcher";

/** The host starts every turn, so Pi keeps no session, and takes nothing from a folder that a turn can write to. */
const PI_ARGS = ["--mode", "rpc", "--no-session", "--no-context-files", "--no-skills", "--no-approve"];

/** Left alone, V8 grows its young generation by tens of megabytes while Pi loads, and by more under a burst. */
const NODE_ARGS = ["--max-semi-space-size=2"];

/**
 * glibc's own default. Once it is set, glibc raises neither it nor its mmap threshold (mallopt(3)), which would let each of
 * V8's helper threads keep megabytes. It is read at start, so the host goes without. A turn's commands inherit it.
 */
const MALLOC_ENV = { MALLOC_TRIM_THRESHOLD_: String(128 * 1024) };

export interface ProfileOptions {
  /** The state folder. Its `.agents` is the owner's own catalog, which beats all others. */
  folder: string;
  /** The user's Pi folder, `~/.pi/agent`. */
  piFolder: string;
  profile?: string;
  /** An Outfitter settings file that names further catalogs. */
  outfitterSettings?: string;
}

/**
 * Has Outfitter compose the profile and project it for Pi, starts that Pi in RPC mode, and resolves when it has
 * exited. This is `outfitter run`, called in this process to spare a third Node.
 */
export async function runProfile(
  options: ProfileOptions,
  onStart: (pi: ChildProcess) => void,
  onWarning: (text: string) => void,
): Promise<void> {
  // Outfitter gets a home of its own: the user's ~/.agents is context for their own work, not for their correspondents.
  const home = join(options.folder, "outfitter");
  writeSettings(home, options.outfitterSettings);
  const restoreTemporaryFolder = redirectTemporaryFolder(join(home, "projections"));
  try {
    const { launchPlan, messages } = await executeRunAgentCommand({
      homeDirectory: home,
      projectDirectory: options.folder,
      agent: options.profile,
      harness: "pi",
      passThroughArgs: PI_ARGS,
      writeLine: onWarning,
      launcher: (plan) => {
        restoreTemporaryFolder();
        return launch(plan, options, onStart);
      },
    });
    if (!launchPlan) throw new Error(`Outfitter could not compose the profile: ${messages.join(" ")}`);
  } finally {
    restoreTemporaryFolder();
  }
}

interface OutfitterSettings {
  sources?: { path?: string; uri?: string; github?: string }[];
  agent_defaults?: { skills?: string[] };
}

/** The given settings, with the built-in catalog as the last source and the mail skill in every profile. */
function writeSettings(home: string, file: string | undefined): void {
  const given = file ? readSettings(file) : {};
  const settings = {
    default_agent: DEFAULT_PROFILE,
    ...given,
    sources: [...(given.sources ?? []), { path: CATALOG }],
    agent_defaults: { ...given.agent_defaults, skills: [...(given.agent_defaults?.skills ?? []), "mail"] },
  };
  mkdirSync(join(home, ".agents"), { recursive: true, mode: 0o700 });
  writeFileSync(join(home, ".agents/settings.yml"), JSON.stringify(settings));
}

function readSettings(file: string): OutfitterSettings {
  const parsed = parseYamlDocument(readFileSync(file, "utf8"), file);
  if (!parsed.ok) throw new Error(`${file}: ${parsed.issue.message}`);
  const settings = (parsed.document ?? {}) as OutfitterSettings;
  const sources = settings.sources?.map((source) =>
    source.path && !source.uri && !source.github ? { path: resolve(dirname(file), source.path) } : source,
  );
  return { ...settings, sources };
}

/** Outfitter projects into the temporary folder and cleans up on exit. Here, the next start cleans up after a kill. */
function redirectTemporaryFolder(folder: string): () => void {
  const usual = process.env.TMPDIR;
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
  process.env.TMPDIR = folder;
  return () => {
    if (usual === undefined) delete process.env.TMPDIR;
    else process.env.TMPDIR = usual;
  };
}

async function launch(plan: AgentLaunchPlan, options: ProfileOptions, onStart: (pi: ChildProcess) => void) {
  const projection = plan.env.PI_CODING_AGENT_DIR as string;
  // A profile from another catalog does not bring the loop with it.
  cpSync(LOOP_EXTENSION, join(projection, "extensions/loop"), { recursive: true });
  const models = join(projection, "models.json");
  if (!existsSync(models)) symlinkSync(join(options.piFolder, "models.json"), models);
  const workspace = workspaceFolder(options.folder);
  mkdirSync(workspace, { recursive: true });

  const { command, args, env } = resolveAgentLaunchExecutable(plan);
  const pi = spawn(command, [...NODE_ARGS, ...args], {
    cwd: workspace,
    // Pi exits at the end of its input, so it cannot outlive this process, however that ends.
    stdio: ["pipe", "pipe", "pipe", "ipc"],
    // Ctrl-C goes to the whole foreground group, but running turns should get the chance to finish.
    detached: true,
    env: {
      NODE_COMPILE_CACHE: join(options.folder, "outfitter/compile-cache"),
      ...MALLOC_ENV,
      ...process.env,
      ...env,
      PATH: [programFolder(options.folder), process.env.PATH].join(delimiter),
      PI_OFFLINE: "1",
      PI_TELEMETRY: "0",
    },
  });
  onStart(pi);
  await once(pi, "exit");
  // Outfitter would copy the user's models, which may hold a key, into the home that it was given.
  rmSync(models, { force: true });
  return pi.exitCode ?? 1;
}

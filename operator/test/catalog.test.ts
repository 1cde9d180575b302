import { execFile, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { startScriptedModel } from "@postroom/testkit/scripted-model";
import { afterAll, beforeAll, expect, test } from "vitest";
import { renderSettings } from "../src/agent/settings.ts";

const OUTFITTER = fileURLToPath(new URL("../node_modules/.bin/outfitter", import.meta.url));
const SUBJECTS = ["maps", "stars", "tides"];
const QUIET = { OUTFITTER_TELEMETRY: "0", DO_NOT_TRACK: "1", PI_OFFLINE: "1", PI_TELEMETRY: "0" };

let folder: string;
let model: Awaited<ReturnType<typeof startScriptedModel>>;
let uri: string;
let commits: Record<string, string>;
const gitServer = createServer({ pauseOnConnect: true }, (socket) => {
  const daemon = spawn("git", ["daemon", "--inetd", "--export-all", `--base-path=${folder}`], {
    stdio: [socket, socket, "ignore"],
  });
  daemon.on("exit", () => socket.destroy());
});

async function write(path: string, content: string) {
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, content);
}

async function run(home: string, program: string, ...args: string[]) {
  const running = promisify(execFile)(program, args, {
    cwd: home,
    env: { PATH: process.env.PATH, HOME: home, ...QUIET },
  });
  running.child.stdin.end();
  return (await running).stdout.trim();
}

beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), "postroom-catalog-"));
  model = await startScriptedModel({ script: () => ({ text: "Done." }) });
  const repository = join(folder, "team");
  await run(folder, "git", "init", repository);
  const git = (args: string[], input?: string) =>
    execFileSync("git", args, { cwd: repository, input, encoding: "utf8" }).trim();
  const history = SUBJECTS.map((subject) => {
    const file = `M 644 inline .agents/agents/archivist/agent.md\ndata <<END\n---\nname: archivist\n---\nYou know about ${subject}.\nEND`;
    return `commit refs/heads/main\ncommitter Test <> 0 +0000\ndata 0\n${file}\n`;
  });
  git(["fast-import", "--quiet"], history.join(""));
  git(["checkout", "--quiet", "main"]);
  commits = Object.fromEntries(
    git(["rev-list", "--reverse", "main"])
      .split("\n")
      .map((commit, index) => [SUBJECTS[index], commit]),
  );
  await once(gitServer.listen(0, "127.0.0.1"), "listening");
  uri = `git://127.0.0.1:${gitServer.address().port}/team`;
});

afterAll(async () => {
  gitServer.close();
  await model.stop();
  await rm(folder, { recursive: true });
});

/** Runs real Outfitter and Pi on the operator's settings, and returns the system prompt that the model got. */
async function promptWith(catalog: object) {
  const home = join(folder, "home");
  const settings = renderSettings(
    { agent: "archivist", harness: "pi" },
    [{ name: "team", path: ".agents", ...catalog }],
    home,
  );
  await write(join(home, ".agents/settings.yml"), settings);
  await write(join(home, ".pi/agent/models.json"), JSON.stringify(model.piModels));
  model.requests.length = 0;
  await run(home, OUTFITTER, "run", "--", "--model", "scripted/scripted", "--print", "Hello");
  return model.requests[0].system;
}

test("the pinned commit supplies the profile, not the newest, and a new pin is followed", async () => {
  expect(await promptWith({ uri, revision: commits.maps.toUpperCase() })).toContain("You know about maps.");
  expect(await promptWith({ uri, revision: commits.stars })).toContain("You know about stars.");
});

test("a commit that the repository lacks stops the agent, with no fallback to another", async () => {
  await expect(promptWith({ uri, revision: "1".repeat(40) })).rejects.toThrow("1".repeat(40));
  expect(model.requests).toEqual([]);
});

test("a local catalog is read from its folder", async () => {
  expect(await promptWith({ localPath: join(folder, "team") })).toContain("You know about tides.");
});

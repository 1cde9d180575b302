import { chmod, lstat, mkdir, readFile, readlink, rm, symlink, truncate } from "node:fs/promises";
import { join } from "node:path";
import { parse } from "jsonc-parser";
import { describe, expect, test } from "vitest";
import { $ } from "zx";
import { archiveOf, listPiFolder } from "../src/round-trip/pi-folder.ts";
import { credentialsIn, overlayFor, PLANTED_KEY_FILE, readPiSettings } from "../src/round-trip/pi-settings.ts";
import { planFor } from "../src/round-trip/plan.ts";
import { unpack } from "../src/round-trip/seed.ts";
import { folderWith } from "./support/folder.ts";

const KEY = "sk-ant-0123456789abcdef0123456789";
const settingsIn = async (files: Record<string, string>) => readPiSettings(await listPiFolder(await folderWith(files)));

/** Runs the seed pod's own script on this machine. */
async function copyOf(path: string, overlay = {}, after = "") {
  const target = join(await folderWith(), ".pi");
  const archive = archiveOf(await listPiFolder(path), overlay);
  const inPod = (command: string[], input: NodeJS.ReadableStream) =>
    $({ input, quiet: true })`${command} | sed -z ${after}`.text();
  await unpack(archive, target, inPod);
  return target;
}

describe.skipIf(process.platform !== "linux")("streaming .pi", () => {
  test("copies every file, whatever its name or size, with the overlay on top", async () => {
    const files = {
      "agent/sessions/a b/é\n.jsonl": "line",
      [`agent/${"long/".repeat(40)}name`]: "deep",
      "-rf": "dash",
      empty: "",
      "agent/bin/rg": Buffer.alloc(3_000_000, 7),
    };
    const source = await folderWith({ ...files, "agent/auth.json": "old" });
    await chmod(join(source, "agent/bin/rg"), 0o755);
    await mkdir(join(source, "nothing"));

    const copy = await copyOf(source, { "agent/auth.json": "new" });

    for (const [name, content] of Object.entries({ ...files, "agent/auth.json": "new" })) {
      expect((await readFile(join(copy, name))).equals(Buffer.from(content)), name).toBe(true);
    }
    expect((await lstat(join(copy, "agent/bin/rg"))).mode & 0o777).toBe(0o700);
    expect((await lstat(join(copy, "agent/auth.json"))).mode & 0o777).toBe(0o600);
    expect((await lstat(join(copy, "nothing"))).isDirectory()).toBe(true);
    expect(await readFile(join(source, "agent/auth.json"), "utf8")).toBe("old");
  });

  test("follows links that lead out, and keeps those that stay inside, break or loop", async () => {
    const dotfiles = await folderWith({ "settings.json": "mine", "skills/a/SKILL.md": "skill" });
    const source = await folderWith({ "lib/cli.js": "cli" });
    await symlink(join(dotfiles, "settings.json"), join(source, "settings.json"));
    await symlink(join(dotfiles, "skills"), join(source, "skills"));
    await symlink("lib/cli.js", join(source, "cli"));
    await symlink("gone", join(source, "broken"));
    await symlink(source, join(source, "lib/loop"));

    const copy = await copyOf(source);
    await rm(dotfiles, { recursive: true });

    expect(await readFile(join(copy, "settings.json"), "utf8")).toBe("mine");
    expect(await readFile(join(copy, "skills/a/SKILL.md"), "utf8")).toBe("skill");
    expect(await readlink(join(copy, "cli"))).toBe("lib/cli.js");
    expect(await readlink(join(copy, "broken"))).toBe("gone");
  });

  test("fails when a file does not arrive intact", async () => {
    await expect(copyOf(await folderWith({ a: "1", b: "2" }), {}, "/  b$/d")).rejects.toThrow("among them b");
  });

  test("fails, and does not hang, when a file goes away before it is read", async () => {
    const source = await folderWith({ a: "1" });
    const folder = await listPiFolder(source);
    await rm(join(source, "a"));
    const inPod = (command: string[], input: NodeJS.ReadableStream) => $({ input, quiet: true })`${command}`.text();
    await expect(unpack(archiveOf(folder, {}), await folderWith(), inPod)).rejects.toThrow(join(source, "a"));
  });

  test("refuses a folder past the limit", async () => {
    const source = await folderWith({ huge: "" });
    await truncate(join(source, "huge"), 9 * 2 ** 30);
    await expect(listPiFolder(source)).rejects.toThrow("more than 8 GiB");
  });
});

describe("Pi's settings", () => {
  const models = `\uFEFF{\r\n  // mine\r\n  "providers": {"ollama": {"baseUrl": "http://localhost:11434/v1", "apiKey": "ollama"},},\r\n}`;

  test("give their keys and tokens, and not stand-ins, variables or commands", async () => {
    const auth = {
      anthropic: { type: "oauth", access: KEY, refresh: `${KEY}-refresh`, accountId: "an-account-id-that-is-long" },
      openai: { type: "api_key", key: "!pass show openai/the-api-key" },
      google: { type: "api_key", key: "GOOGLE_GENERATIVE_AI_API_KEY" },
    };
    const settings = await settingsIn({ "agent/auth.json": JSON.stringify(auth), "agent/models.json": models });
    expect(credentialsIn(settings)).toEqual([KEY, `${KEY}-refresh`]);
  });

  test("gain the scripted provider and keep the user's, from a file with a BOM, CRLF and comments", async () => {
    const settings = await settingsIn({ "agent/models.json": models, "agent/auth.json": "" });
    const overlay = overlayFor(settings, { plantedKey: KEY, scriptedUrl: "http://model/v1" });
    expect(parse(overlay["agent/models.json"]).providers).toMatchObject({
      ollama: { baseUrl: "http://localhost:11434/v1" },
      scripted: { baseUrl: "http://model/v1" },
    });
    expect(JSON.parse(overlay["agent/auth.json"]).scripted.key).toBe(KEY);
  });

  test("name this machine as a pod sees it, and are otherwise left alone", async () => {
    const needs = { plantedKey: KEY, hostName: "host.internal" };
    const overlay = overlayFor(await settingsIn({ "agent/models.json": models }), needs);
    expect(parse(overlay["agent/models.json"]).providers.ollama.baseUrl).toBe("http://host.internal:11434/v1");

    const remote = await settingsIn({ "agent/models.json": models.replace("localhost", "localhost.example") });
    expect(Object.keys(overlayFor(remote, needs))).toEqual([PLANTED_KEY_FILE]);
  });

  test("that are not JSON are named by line, without their content", async () => {
    const reading = settingsIn({ "agent/auth.json": `{\n"a": ${KEY}}` });
    await expect(reading).rejects.toThrow(/auth\.json is not JSON: \w+ on line 2$/);
  });
});

describe("the plan", () => {
  const homeWithPi = () => folderWith({ ".pi/agent/auth.json": JSON.stringify({ a: { key: KEY } }) });

  test("uses ~/.pi and its model, and searches for its keys", async () => {
    const home = await homeWithPi();
    const plan = await planFor({ cluster: "local" }, home);
    expect(plan).toMatchObject({ model: "pi", pi: { path: join(home, ".pi") }, credentials: [plan.plantedKey, KEY] });
  });

  test("is scripted without a .pi", async () => {
    expect((await planFor({ cluster: "local" }, await folderWith())).model).toBe("scripted");
  });

  test("copies no .pi to an existing cluster unless it is named", async () => {
    const home = await homeWithPi();
    expect(await planFor({ cluster: "kubeconfig" }, home)).toMatchObject({ model: "scripted", pi: { entries: [] } });
    expect((await planFor({ cluster: "kubeconfig", piDir: "~/.pi" }, home)).pi.path).toBe(join(home, ".pi"));
  });

  test.each([
    [{ cluster: "kubeconfig", model: "pi" }, "name one with --pi-dir"],
    [{ cluster: "local", piDir: "~/missing" }, "missing is not a folder"],
    [{ cluster: "local", piDir: "" }, "--pi-dir is empty"],
    [{ cluster: "local", piDir: "~/.pi/agent" }, "name its parent"],
    [{ cluster: "local", piDir: "~" }, "holds a .pi folder"],
  ] as const)("refuses %o", async (options, problem) => {
    await expect(planFor(options, await homeWithPi())).rejects.toThrow(problem);
  });
});

import { readFile, realpath } from "node:fs/promises";
import { join } from "node:path";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { $ } from "zx";
import { Evidence } from "../src/round-trip/evidence.ts";
import { checkFindings, gitObjects, type Place, searchPlaces } from "../src/round-trip/key-search.ts";
import { withoutSecretValues } from "../src/round-trip/records.ts";
import { holdsSecret, redact } from "../src/round-trip/secrets.ts";
import { folderWith } from "./support/folder.ts";

const KEY = "sk-planted-0123456789abcdef0123";

const place = (name: string, content: string, expected = false): Place => ({
  name,
  expected,
  async *read() {
    yield content;
  },
});
const problemsWith = async (...places: Place[]) => checkFindings(await searchPlaces(places, [KEY]));

test("a secret is found and redacted wherever it lies, plain or in base64, however the bytes are cut", async () => {
  const secret = fc.string({ minLength: 20, maxLength: 60 }).map((text) => `k${text}`);
  const cut = fc.integer({ min: 1, max: 50 });
  await fc.assert(
    fc.property(secret, fc.string(), fc.string(), fc.boolean(), cut, async (key, before, after, encode, size) => {
      const text = Buffer.from(before + key + after).toString(encode ? "base64" : "utf8");
      const chunks = text.match(new RegExp(`.{1,${size}}`, "gs")) ?? [];
      expect(await holdsSecret(chunks, [key])).toBe(true);
      expect(await holdsSecret([redact(text, [key])], [key])).toBe(false);
    }),
    { seed: 1 },
  );
});

test("the search passes with the key on the volume alone", async () => {
  expect(await problemsWith(place("the volume", KEY, true), place("a log", KEY.slice(0, 12)))).toEqual([]);
});

test.each([
  ["missing from the volume", place("the volume", "other", true), "the planted key is not in the volume"],
  ["in a log", place("a log", `Bearer ${KEY}`), "a credential from .pi is in a log"],
  ["in a Secret", place("a Secret", btoa(`{"key":"${KEY}"}`)), "a credential from .pi is in a Secret"],
  ["sought in nothing", place("an image", ""), "nothing was read from an image, so the search proves nothing"],
])("the search fails with the key %s", async (_, where, problem) => {
  expect(await problemsWith(where)).toEqual([problem]);
});

test("a key is found in a commit, although a later one removed it", async () => {
  const folder = await folderWith({ "auth.json": KEY, README: "Hello" });
  const git = (...args: string[]) => $({ cwd: folder, quiet: true })`git -c user.name=t -c user.email=t@t.test ${args}`;
  const repository = { name: "Git", read: () => gitObjects(folder) };
  await git("init");
  await git("add", "README");
  expect(await problemsWith(repository)).toEqual([]);

  await git("add", "auth.json");
  await git("commit", "--no-gpg-sign", "-m", "Add");
  await git("rm", "auth.json");
  await git("commit", "--no-gpg-sign", "-m", "Remove");
  expect(await problemsWith(repository)).toEqual(["a credential from .pi is in Git"]);
});

test("evidence is redacted on disk, and kept whole for the search", async () => {
  const root = await folderWith();
  await Evidence.start(root, "earlier", []);
  const evidence = await Evidence.start(root, "run", [KEY]);
  await evidence.text("logs/agent.log", `key ${KEY}`);

  expect(await realpath(join(root, "latest"))).toBe(await realpath(evidence.folder));
  expect(await readFile(join(root, "latest/logs/agent.log"), "utf8")).toBe("key [redacted]");
  expect(evidence.unredacted.get("logs/agent.log")).toContain(KEY);
});

test("a saved Secret keeps its keys and loses its values", () => {
  expect(withoutSecretValues({ kind: "Secret", data: { pass: "eA==" } }).data).toEqual({ pass: "[redacted]" });
  expect(withoutSecretValues({ kind: "ConfigMap", data: { url: "x" } }).data).toEqual({ url: "x" });
});

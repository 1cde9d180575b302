import { parsePolicy } from "@postroom/core/policy";
import { presentMailServers } from "@postroom/testkit/mail-servers";
import { beforeAll, describe, expect, test, vi } from "vitest";
import { readPage, readPages } from "./manual/pages.ts";
import { type Reader, startReader } from "./manual/reader.ts";
import { unknownUsage } from "./manual/usage.ts";

vi.setConfig({ testTimeout: 180_000, hookTimeout: 120_000 });

const [kind] = presentMailServers();
let reader: Reader | undefined;

beforeAll(async () => {
  reader = kind && (await startReader(kind));
  return reader?.stop;
});

// Pages and their blocks run in order, on one account and one agent. A block that cannot run here says why in its
// first line, "# Needs …", where the manual's readers see it too.
describe.each(readPages().map((page) => [page.path, page]))("%s", (path, { blocks, mentions }) => {
  let page: ReturnType<Reader["openPage"]> | undefined;
  beforeAll(() => {
    page = reader?.openPage(path);
  });

  test("names only subcommands and flags that exist", async () => {
    const scripts = blocks.flatMap(({ script }) => script ?? []);

    expect(await unknownUsage([...scripts, ...mentions].join("\n"))).toEqual([]);
  });

  for (const { title, policy, script, needs } of blocks) {
    if (policy) {
      test(`has a valid policy: ${title}`, () => {
        expect(() => parsePolicy(policy, path)).not.toThrow();
        page?.savePolicy(policy);
      });
    } else if (needs || !kind) {
      test.skip(`skipped: ${title} (${needs ?? "Needs a mail server, and none is present."})`);
    } else {
      test(`runs: ${title}`, () => expect(page.run(script)).resolves.toBeUndefined());
    }
  }
});

describe("the manual's test", () => {
  test("finds a wrong subcommand or flag, wherever a shell would run it", async () => {
    const script = `
      postroom doctr
      X=1 ./dev bench mial
      kubectl exec pod -- postroom console --lnk   # postroom nonsense
      npm install "$(./dev pack --fast)"
      helm install postroom chart --wait
      postroom mail messages search "--text" \\
        --max 1 --mix 2`;

    expect(await unknownUsage(script)).toEqual([
      "postroom doctr",
      "./dev bench mial",
      "postroom console --lnk",
      "./dev pack --fast",
      "postroom mail messages search --mix",
    ]);
  });

  test("fails a block in which any command fails", async ({ skip }) => {
    skip(!kind, "no mail server is present");
    const [{ script }] = readPage("```console\n$ postroom validate absent.yaml | cat\noutput\n$ true\n```").blocks;

    await expect(reader.openPage("failing").run(script)).rejects.toThrow("absent.yaml");
  });
});

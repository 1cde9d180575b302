import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { BIN, workspace } from "./workspace.ts";

function firstExample(page, language) {
  const text = readFileSync(join(import.meta.dirname, "../../../../docs", page), "utf8");
  return text.split(`\`\`\`${language}\n`)[1].split("```")[0];
}

test("the library's example runs on the built package", () => {
  const { write, run, records } = workspace();
  const library = pathToFileURL(join(BIN, "../index.js"));
  write("example.mjs", firstExample("library.md", "ts").replace('"postroom"', `"${library}"`));
  expect(run(process.execPath, ["example.mjs"])).toMatchObject({ status: 0, stdout: "surfaced: Are you there?\n" });
  expect(records("ledger/receipts.jsonl").map(({ state }) => state)).toEqual(["surfaced", "handled"]);
});

test("the commands' example runs, and the policy's is valid", () => {
  const { write, run, postroom } = workspace();
  const script = `postroom() { "${process.execPath}" "${BIN}" "$@"; }\n${firstExample("commands.md", "sh")}`;
  expect(run("sh", ["-ec", script])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('"false_negative_rate":1'),
  });

  write("policy.yaml", firstExample("policy.md", "yaml"));
  expect(postroom("validate policy.yaml")).toBe("policy.yaml: 1 valid Policy\n");
});

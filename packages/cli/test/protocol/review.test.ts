import { expect, test } from "vitest";
import { tableLines } from "../../src/protocol/table.ts";
import { envelope, jsonLines, parseLines, workspace } from "./workspace.ts";

function routedWorkspace() {
  const space = workspace();
  const messages = [
    envelope("m1", { subject: "Lunch \x1b[2J\u009b\u202e" }),
    envelope("m2", { subject: "Lunch \x1b[2J\u009b\u202e?", hour: 1 }),
    envelope("m3", { from: "ada@example.org", metadata: { ai_score: 0.9 } }),
  ];
  space.postroom("route --message - --quiet", jsonLines(messages));
  return space;
}

test("an owner scans, queries, judges and reads the digest", () => {
  const { postroom } = routedWorkspace();
  const ids = (line) => parseLines(postroom(line)).map(({ message_id }) => message_id);

  expect(JSON.parse(postroom("scan-fn"))).toMatchObject({ count: 1, alerts: [{ message_id: "m1" }] });
  expect(ids("traces --flag false_negative_suspect --since 1h")).toEqual(["m1"]);
  expect(ids("traces --sender ADA@example.org --tier Direct")).toEqual(["m3"]);
  expect(ids("traces --outcome digested --newest-first --limit 1")).toEqual(["m2"]);
  expect(ids("receipts --state surfaced")).toEqual(["m3", "m1"]);
  expect(ids("receipts --until 2026-01-01")).toEqual([]);
  expect(ids("audit --message-id m1 --event-type receipt_written")).toEqual(["m1", "m1"]);

  postroom("verdict m1 should_have_surfaced");
  postroom("verdict m3 Correct");
  expect(JSON.parse(postroom("accuracy"))).toMatchObject({ judged: 2, accuracy: 0.5, alert_precision: 1 });

  const digest = postroom("digest");
  expect(JSON.parse(digest).items.map(({ human_verdict }) => human_verdict)).toEqual(["should_have_surfaced", null]);
  for (const output of [digest, postroom("traces")]) expect(output).toContain("Lunch \\u001b[2J\\u009b\\u202e");
});

test("mistakes on the command line are named", () => {
  const { attempt } = routedWorkspace();
  for (const [line, message] of [
    ["verdict m9 correct", 'no message with the id "m9"'],
    ["verdict m1 corect", 'did you mean "correct"?'],
    ["traces --tier vip", "--tier: expected one of direct"],
    ["traces --since 01/02/2026", "Expected a time with a zone"],
    ["traces --out elsewhere", "there is no ledger in elsewhere"],
    ["scan-fn --out elsewhere", "there is no ledger in elsewhere"],
    ["digest --out elsewhere", "there is no ledger in elsewhere"],
    ["digest --period-start 2026-06-02 --period-end 2026-06-01", "must start before it ends"],
    ["scan-fn --messages missing", "missing: cannot be read"],
  ]) {
    expect(attempt(line), line).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
  }
});

test("validate tells what each file holds, and what is wrong with it", () => {
  const { attempt, postroom, write } = routedWorkspace();
  write("policy.yaml", "default_tier: public");
  write("policy.json", { known_contacts: { "a@example.org": "direct" } });
  write("bad.json", { ...envelope("m1"), body: 1 });

  expect(postroom("validate policy.yaml policy.json out")).toBe(
    "policy.yaml: 1 valid Policy\npolicy.json: 1 valid Policy\nout: 6 valid AuditEvent, 3 valid DecisionTrace, 3 valid Receipt\n",
  );
  expect(attempt("validate bad.json")).toMatchObject({
    status: 1,
    stderr: "bad.json: body: expected text, found 1; put it in quotes\n",
  });
  expect(attempt("validate --as AgentPolicy policy.yaml").stderr).toContain(
    "policy_id: expected text, but it is missing",
  );
});

test("a table lines up wide characters, cuts only its last column, and lets no control character through", () => {
  const rows = [
    ["日本語", null, "x".repeat(100)],
    ["a\x1b", 1, "line\nbreak"],
  ];
  expect([...tableLines(["ID", "N", "TEXT"], rows.values(), 50)]).toEqual([
    "ID       N  TEXT",
    `日本語   -  ${"x".repeat(37)}…`,
    "a\\u001b  1  line\\u000abreak",
  ]);
});

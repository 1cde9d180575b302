import { execFile } from "node:child_process";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { describeMailServers } from "@postroom/testkit/describe-mail-servers";
import { until } from "@postroom/testkit/until";
import { expect, onTestFinished, test } from "vitest";
import { runXin } from "../src/xin/run.ts";
import { correspondence } from "./correspondence.ts";

async function scratchFolder() {
  const folder = await mkdtemp(join(tmpdir(), "xin-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  return folder;
}

const noAccount = { account: () => Promise.reject(new Error("The command line should have been refused first.")) };

test.each([
  [["watch"], "xinNotImplemented", "watch is not supported"],
  [["batch", "delete", "x"], "xinNotImplemented", "batch delete is not supported"],
  [["--plain", "labels", "list"], "xinNotImplemented", "--plain is not supported"],
  [["--account", "work", "get", "x"], "xinNotImplemented", "--account is not supported"],
  [["reply", "x", "--text", "y", "--dry-run"], "xinNotImplemented", "does not support --dry-run"],
  [["constructor"], "xinNotImplemented", "is not supported"],
  [[], "xinUsageError", "No command was given"],
  [["get"], "xinUsageError", "emailId"],
  [["get", "x", "--formt", "full"], "xinUsageError", "Did you mean --format?"],
  [["messages", "search", "--max", "ten"], "xinUsageError", "whole number"],
])("xin %j is refused with the reason", async (argv, kind, message) => {
  const { ok, output } = await runXin(argv, noAccount);
  expect(ok).toBe(false);
  expect(JSON.parse(output)).toMatchObject({
    ok: false,
    data: null,
    error: { kind, message: expect.stringContaining(message) },
  });
});

test("help needs no account", async () => {
  expect((await runXin(["--help"], noAccount)).output).toContain("labels create");
  expect((await runXin(["reply", "--help"], noAccount)).output).toContain("--reply-all");
});

describeMailServers("xin", (server) => {
  async function scene() {
    const parts = await correspondence(server());
    const account = await parts.start();
    const confined =
      (confinement) =>
      async (...argv: string[]) =>
        (await runXin(argv, { account: async () => account, confinement })).envelope;
    return { ...parts, confined, xin: confined(undefined) };
  }

  test("the program searches, replies once and files, and its status says how it went", async () => {
    const { agent, proxy, receive, sender, sends, agentView } = await scene();
    const env = { XIN_BASE_URL: proxy.url, XIN_BASIC_USER: agent.address, XIN_BASIC_PASS: agent.password };
    const program = join(import.meta.dirname, "../src/xin/bin.ts");
    const xin = async (...argv: string[]) =>
      JSON.parse((await promisify(execFile)(process.execPath, [program, ...argv], { env })).stdout);
    const mail = await receive({ subject: "Re: Plans" });

    const found = await xin("--json", "messages", "search", "in:inbox seen:false");
    expect(found).toMatchObject({ schemaVersion: "0.1", ok: true, command: "messages.search", error: null });
    expect(found.data.items).toMatchObject([{ emailId: mail.id, subject: "Re: Plans", unread: true }]);
    expect((await xin("reply", mail.id, "--text", "--help")).data).toMatchObject({
      draft: { emailId: expect.any(String) },
      submission: { id: expect.any(String) },
      alreadySent: false,
    });
    expect((await xin("reply", mail.id, "--text", "Again")).meta.warnings[0]).toContain("nothing was sent");
    const reply = await sender.waitForReply(mail);
    expect([reply.subject, reply.text.trim(), reply.references]).toEqual(["Re: Plans", "--help", mail.messageId]);
    expect(await sends()).toHaveLength(1);

    await xin("labels", "create", "Processed");
    await xin("batch", "modify", mail.id, "--add", "Processed", "--add", "$seen", "--remove", "inbox");
    expect(await agentView.emails("Processed")).toMatchObject([{ id: mail.id, keywords: { $seen: true } }]);
    expect(await agentView.count("Inbox")).toBe(0);
    await expect(xin("get", "missing")).rejects.toMatchObject({ code: 1, stdout: expect.stringContaining("notFound") });
  });

  test("search goes page by page, newest first, and refuses another search's token", async () => {
    const { xin, agentView } = await scene();
    await agentView.load(
      [1, 2, 3].map((n) => ({ from: "a@example.test", subject: `${n}`, receivedAt: new Date(`2026-01-0${n}T12:00Z`) })),
    );
    const subjects = ({ data }) => data.items.map(({ subject }) => subject);
    await until("the index", async () => subjects(await xin("messages", "search", "after:2026-01-01")).length === 3);
    const first = await xin("messages", "search", "-seen:true", "--max", "2");
    const second = await xin("messages", "search", "-seen:true", "--max", "2", "--page", first.meta.nextPage);
    expect([subjects(first), subjects(second), second.meta]).toEqual([["3", "2"], ["1"], {}]);
    expect(subjects(await xin("messages", "search", "or:(before:2026-01-02 | after:2026-01-03)"))).toEqual(["3", "1"]);
    expect((await xin("messages", "search", "--page", first.meta.nextPage)).error.kind).toBe("xinUsageError");
  });

  test("get and thread get give bodies, headers and the raw object", async () => {
    const { xin, receive } = await scene();
    const mail = await receive({ text: "Grüße aus Köln", headers: { "X-Ticket": "42" } });
    const { data } = await xin("get", mail.id, "--format", "full", "--headers", "Message-ID, x-ticket,x-none");
    expect(data.body.text.trim()).toBe("Grüße aus Köln");
    expect(data.email.headers).toEqual({ "message-id": mail.messageId[0], "x-ticket": "42", "x-none": null });
    const cut = await xin("get", mail.id, "--format", "full", "--max-body-bytes", "5");
    expect([cut.data.body.textMeta.isTruncated, cut.meta.warnings[0]]).toEqual([
      true,
      expect.stringContaining("truncated"),
    ]);
    expect((await xin("get", mail.id, "--format", "raw")).data.raw).toMatchObject({
      id: mail.id,
      size: expect.any(Number),
    });
    await xin("reply", mail.id, "--text", "Danke");
    const thread = await xin("thread", "get", mail.threadId, "--full");
    expect(thread.data.emails.map(({ body }) => body.text.trim()).sort()).toEqual(["Danke", "Grüße aus Köln"]);
  });

  test("send takes text from a file and attachments, and attachment gives the same bytes back", async () => {
    const { xin, agent, person, agentView, sender, sends } = await scene();
    const folder = await scratchFolder();
    const bytes = Buffer.from([0, 255, 13, 10, 10]);
    await writeFile(join(folder, "body.txt"), "\uFEFFSee this");
    await writeFile(join(folder, "Bild ü.png"), bytes);
    const flags = ["--subject", "Files", "--text", `@${folder}/body.txt`, "--attach", `${folder}/Bild ü.png`];
    const sent = await xin("send", "--to", `Me <${agent.address}>`, "--bcc", person.address, ...flags);
    expect(sent.data.uploaded).toMatchObject([{ type: "image/png", size: 5 }]);
    expect((await sends())[0].to.toSorted()).toEqual([agent.address, person.address].sort());
    const copy = await until("the copy", async () => (await sender.emails())[0]);
    expect([copy.text.trim(), copy.headers.some(({ name }) => /^bcc$/i.test(name))]).toEqual(["See this", false]);
    const [{ id }] = await agentView.emails("Sent");
    const [attachment] = (await xin("get", id, "--format", "full")).data.attachments;
    expect(attachment.name).toBe("Bild ü.png");
    await xin("attachment", id, attachment.blobId, "--out", join(folder, "new/out.png"));
    expect(await readFile(join(folder, "new/out.png"))).toEqual(bytes);
  });

  test("reply --reply-all answers Reply-To, copies the others, and leaves out the account itself", async () => {
    const { xin, receive, sends } = await scene();
    const [desk, colleague] = [await server().createAccount(), await server().createAccount()];
    const mail = await receive({ replyTo: desk.address, cc: colleague.address });
    await xin("reply", mail.id, "--reply-all", "--text", "All");
    expect((await sends())[0].to.toSorted()).toEqual([desk.address, colleague.address].sort());
  });

  test("a mistake in a write is named, and changes nothing", async () => {
    const { xin, receive, person, sends, agentView } = await scene();
    const { id } = await receive();
    const mistakes = [
      [["batch", "modify", id, "--add", "Procesed", "--remove", "inbox"], "left in no mailbox"],
      [["batch", "modify", id, "missing", "--add", "$seen"], "missing was not found"],
      [["batch", "modify", id, "--add-mailbox", "Nowhere"], 'no mailbox "Nowhere"'],
      [["labels", "create", "Inbox"], "already exists"],
      [["reply", id], "no content"],
      [["reply", id, "--text", "x", "--attach", "/no/such/file"], "/no/such/file"],
      [["send", "--to", "ada", "--subject", "s", "--text", "x"], "not an email address"],
      [["send", "--to", `${person.address} b@example.test`, "--subject", "s", "--text", "x"], "not an email address"],
    ];
    for (const [argv, message] of mistakes) expect((await xin(...argv)).error?.message).toContain(message);
    expect((await xin("batch", "modify", id, "--add", "$seen", "--dry-run")).data.dryRun).toBe(true);
    expect([await sends(), (await agentView.emails())[0].keywords.$seen]).toEqual([[], undefined]);
  });

  test("a refused send fails, and says that nothing was sent", async () => {
    const { xin, person, agentView } = await scene();
    await server().refuse(person.address, "temporarily");
    const { error } = await xin("send", "--to", person.address, "--subject", "s", "--text", "x");
    expect(error).toMatchObject({ temporary: true, message: expect.stringContaining("Nothing was sent") });
    expect([await agentView.count("Sent"), await agentView.count("Drafts")]).toEqual([0, 0]);
  });

  test("a reply with Bcc that is refused for now leaves no draft to be sent without them", async () => {
    const { xin, receive, person, agentView } = await scene();
    const { id } = await receive({});
    await server().refuse(person.address, "temporarily");
    const unseen = await server().createAccount();
    await server().refuse(unseen.address, "temporarily");
    const { error } = await xin("reply", id, "--text", "x", "--bcc", unseen.address);
    expect(error).toMatchObject({ temporary: true, message: expect.stringContaining("Nothing was sent") });
    expect(await agentView.count("Drafts")).toBe(0);
  });

  test("a confined turn reaches no other mail, file, recipient or command", async () => {
    const { confined, xin, receive, agent, person, sends, agentView } = await scene();
    const folder = await scratchFolder();
    await writeFile(join(folder, "notes.txt"), "private notes");
    await xin("send", "--to", person.address, "--subject", "Private", "--text", "x", "--attach", `${folder}/notes.txt`);
    const [hidden] = await agentView.emails("Sent");
    const mine = await receive({ text: undefined, html: '<p>Shown</p><p style="display:none">Unseen</p>' });
    const replies = [];
    const turn = confined({
      commands: ["messages.search", "get", "thread.get", "attachment", "reply", "batch.modify"],
      files: false,
      sees: ({ threadId }) => threadId === mine.threadId,
      mayWriteTo: () => false,
      reply: async (request) => ({ taken: replies.push(request) }),
    });

    const refusals = [
      [["get", hidden.id], "not found"],
      [["thread", "get", hidden.threadId], "not found"],
      [["attachment", hidden.id, "notes.txt"], "not found"],
      [["attachment", mine.id, hidden.attachments[0].blobId], "has no attachment"],
      [["reply", hidden.id, "--text", "x"], "not found"],
      [["batch", "modify", hidden.id, "--add", "$flagged"], "not found"],
      [["batch", "modify", mine.id, "--remove", "Postroom-Replied"], "cannot be changed"],
      [["get", mine.id, "--format", "raw"], "not allowed"],
      [["reply", mine.id, "--text", "x", "--cc", agent.address], "may not write to"],
      [["reply", mine.id, "--attach", `${folder}/notes.txt`], "no access to files"],
      [["messages", "search", "--filter-json", `@${folder}/notes.txt`], "is not JSON"],
      [["send", "--to", person.address, "--subject", "s", "--text", "x"], "not allowed in this turn"],
    ];
    for (const [argv, message] of refusals) {
      const envelope = await turn(...argv);
      expect(envelope.error?.message, argv.join(" ")).toContain(message);
      expect(JSON.stringify(envelope)).not.toContain("private");
    }
    const page = await turn("messages", "search", "--max", "1");
    expect([page.data.items.map(({ emailId }) => emailId), page.meta]).toEqual([[mine.id], {}]);
    const full = await turn("thread", "get", mine.threadId, "--full");
    expect(full.data.emails[0].body.text.trim()).toBe("Shown");
    expect(JSON.stringify(full)).not.toContain("Unseen");
    expect((await turn("reply", mine.id, "--text", `@${folder}/notes.txt`)).data).toEqual({ taken: 1 });
    expect(replies).toMatchObject([{ emailId: mine.id, text: `@${folder}/notes.txt` }]);
    expect(await sends()).toHaveLength(1);
  });

  test("a confined turn reads an attachment as text, and marks its own mail as automatic", async () => {
    const { confined, person, agentView } = await scene();
    const folder = await scratchFolder();
    await writeFile(join(folder, "table.csv"), "a,b");
    const turn = confined({
      commands: ["send", "attachment"],
      files: true,
      folder,
      sees: () => true,
      mayWriteTo: () => true,
    });
    await turn("send", "--to", person.address, "--subject", "s", "--attach", "table.csv");
    const [sent] = await agentView.emails("Sent");
    expect(sent.headers.find(({ name }) => name === "Auto-Submitted").value.trim()).toBe("auto-generated");
    expect((await turn("attachment", sent.id, "table.csv")).data.text.trim()).toBe("a,b");
  });
});

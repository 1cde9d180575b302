import { heldReplies, holdReply } from "@postroom/ledger/owner/approvals";
import { policyInForce } from "@postroom/ledger/owner/overrides";
import { openRequests } from "@postroom/ledger/owner/requests";
import { reportStatus } from "@postroom/ledger/owner/status";
import { launchChromium, whyNoChromium } from "@postroom/testkit/chromium";
import { afterAll, beforeEach, expect, onTestFinished, test } from "vitest";
import { serveConsole } from "./support/served.ts";

const POLICY = { known_contacts: { "boss@example.com": "direct" } };
const PAGES = ["Now", "Mail", "Review", "Accuracy", "Contacts"];
const FROM_BOSS = { from: "boss@example.com" };

const browser = whyNoChromium() ? undefined : await launchChromium();
beforeEach(({ skip }) => skip(!browser, whyNoChromium()));
afterAll(() => browser?.close());

/** A browser's tab and its server. The test fails if the page reports an error or asks anything of another origin. */
async function visit({ policy = POLICY, ...device } = {}) {
  const served = await serveConsole({ policy });
  const context = await browser.newContext(device);
  const page = await context.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (line) => line.type() === "error" && !line.text().includes("401") && faults.push(line.text()));
  page.on("request", (request) => request.url().startsWith(served.url) || faults.push(request.url()));
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  const open = async (name) => {
    await page.getByRole("navigation", { name: "Pages" }).getByRole("link", { name }).click();
    await page.getByRole("heading", { level: 1, name }).waitFor();
  };
  return { ...served, page, open };
}

test("signing in takes the token, keeps it out of the address bar, and goes on to the message that was linked", async () => {
  const { page, url, token, arrive } = await visit();
  arrive("a/b+c?", { subject: "Linked" });
  await page.goto(`${url}/#/mail/${encodeURIComponent("a/b+c?")}`);
  await page.getByLabel("Token").fill(token);
  await page.keyboard.press("Enter");
  await page.getByRole("heading", { name: "Linked" }).waitFor();
  expect(page.url()).not.toContain(token);
  await page.reload();
  await page.getByRole("heading", { name: "Linked" }).waitFor();
});

test("markup from a sender stays text on every page, and a phone never scrolls sideways", async () => {
  const markup = (place) => `<img src="/x" alt="${place}"><b>${place}</b></textarea>${"w".repeat(150)}`;
  const contact = { contact_id: "c", display_name: markup("contact"), trust_tier: "direct" };
  const { page, link, arrive, ledger, open } = await visit({
    policy: { contacts: [{ ...contact, endpoints: [{ scheme: "email", address: "boss@example.com" }] }] },
    viewport: { width: 360, height: 700 },
    isMobile: true,
    hasTouch: true,
  });
  const mail = {
    from: `${markup("address")}@example.com`,
    subject: markup("subject"),
    body: markup("body"),
    attachments: [{ name: markup("file") }],
    facts: { from_name: markup("name"), proof: markup("proof"), reply_text: markup("reply") },
  };
  arrive(markup("id"), mail);
  arrive("again", mail);
  holdReply(ledger.store, "again", { to: [markup("to")], subject: markup("re"), text: markup("draft") });
  ledger.appendReceipt(markup("id"), { state: "replied" });
  ledger.judge("again", "correct");

  const check = async (...texts) => {
    for (const text of texts) await expect.poll(() => page.locator("main").textContent()).toContain(text);
    expect(await page.locator("main img, main b").count()).toBe(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
  };
  await page.goto(link);
  await check(markup("to"), markup("re"), "Mail by tier");
  expect(await page.getByRole("textbox", { name: "Reply" }).inputValue()).toBe(markup("draft"));
  const shown = {
    Contacts: markup("contact"),
    Accuracy: "Decided by",
    Review: markup("subject"),
    Mail: markup("body"),
  };
  for (const [name, text] of Object.entries(shown)) {
    await open(name);
    await check(text);
  }
  await page.locator("[data-row] a").last().dispatchEvent("click");
  await check(...["address", "subject", "body", "file", "name", "proof", "reply", "id"].map(markup));
});

test("every page of an empty ledger says so, and new mail and a fault appear with no reload", async () => {
  const { page, link, arrive, ledger, open } = await visit();
  await page.goto(link);
  const empty = ["All clear", "No mail yet", "Nothing to review", "No verdicts yet", "boss@example.com"];
  for (const [index, name] of PAGES.entries()) {
    await open(name);
    await page.getByText(empty[index]).waitFor();
  }
  await open("Now");
  arrive("Forged", { ...FROM_BOSS, proven: false });
  const problems = { model: "It is out of quota." };
  reportStatus(ledger.store, { running: true, address: "a@b.c", model: "m", url: "", policyPath: "", problems });
  await page.getByRole("listitem").filter({ hasText: "Claims to be a contact" }).waitFor();
  await page.getByText("It is out of quota.").waitFor();
  await expect.poll(() => page.title()).toBe("(1) Now · Postroom");
});

test("a stranger with a high score does not look like a direct contact", async () => {
  const { page, link, arrive } = await visit();
  arrive("Scored", { metadata: { ai_score: 0.99, ai_confidence: 0.99 } });
  arrive("Listed", { ...FROM_BOSS, metadata: { ai_score: 0.99, ai_confidence: 0.99 } });
  await page.goto(link);
  const row = (subject) => page.getByRole("listitem").filter({ hasText: subject }).locator(".tier").innerText();
  expect([(await row("ada@")).trim(), (await row("boss@")).trim()]).toEqual(["Direct by score", "Direct"]);
});

test("the keyboard alone reviews the digest, searches, and marks a message", async () => {
  const { page, link, arrive, ledger } = await visit();
  for (const id of ["third", "second", "first"]) arrive(id, { from: `${id}@example.com`, body: `about bobcats ${id}` });
  await page.goto(link);
  await page.getByText("All clear").waitFor();

  await page.keyboard.press("3");
  await page.getByRole("link", { name: "third" }).waitFor();
  for (const key of ["j", "c", "s", "b"]) await page.keyboard.press(key);
  const verdicts = () => ["first", "second", "third"].map((id) => ledger.message(id).verdict);
  await expect.poll(verdicts).toEqual(["correct", "should_have_surfaced", "should_have_blocked"]);

  await page.keyboard.press("2");
  await page.getByRole("searchbox").waitFor();
  await page.keyboard.type("/bobcat second\n");
  await expect.poll(() => page.locator("[data-row]").count()).toBe(1);
  await page.keyboard.type("j\n");
  await page.getByRole("heading", { level: 1, name: "second" }).waitFor();
  await page.keyboard.press("d");
  await page.getByText("Delegated, by you").waitFor();
  await page.keyboard.press("u");
  await expect.poll(() => page.getByRole("searchbox").inputValue()).toBe("bobcat second");
});

test("an edit survives a live update, and a double click approves that reply and not the next", async () => {
  const { page, link, arrive, ledger, policy } = await visit();
  for (const id of ["one", "two"]) {
    arrive(id, FROM_BOSS);
    holdReply(ledger.store, id, { to: ["boss@example.com"], subject: id, text: "Draft" });
  }
  await page.goto(link);
  await page.getByRole("textbox", { name: "Reply" }).first().fill("Edited");
  arrive("Meanwhile", { ...FROM_BOSS, proven: false });
  await page.getByRole("link", { name: "Meanwhile" }).waitFor();

  await page.getByRole("button", { name: "Approve and send" }).first().click();
  await expect.poll(() => page.getByRole("textbox", { name: "Reply" }).count()).toBe(1);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await page.getByRole("button", { name: "Reject" }).click();
  await expect.poll(() => heldReplies(ledger.store)).toEqual([]);
  expect(openRequests(ledger.store, policy)).toMatchObject([
    { messageId: "one", kind: "approve", text: "Edited" },
    { messageId: "two", kind: "reject" },
  ]);
});

test("from a stranger's message, the owner asks for an answer and makes a contact, and can undo that", async () => {
  const { page, link, arrive, ledger, policy, open } = await visit();
  arrive("Hello");
  await page.goto(`${link}#/mail/Hello`);
  await page.getByRole("button", { name: "Answer this one" }).click();
  await page.getByText("Waiting for the agent").waitFor();
  expect(openRequests(ledger.store, policy)).toMatchObject([{ kind: "answer", tier: "priority" }]);

  const override = () => policyInForce(ledger.store, policy).overrides?.get("ada@example.com");
  await page.getByLabel("Tier of ada@example.com").selectOption("priority");
  await expect.poll(override).toBe("priority");
  await open("Contacts");
  await page.getByLabel("Tier of ada@example.com").selectOption("policy");
  await expect.poll(override).toBeUndefined();
});

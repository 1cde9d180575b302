import * as fc from "fast-check";
import { expect, test } from "vitest";
import { withoutHeldHistory } from "../../src/reading/quoted-history.ts";

const LEFT_OUT = "[Quoted text left out: it is earlier in this conversation.]";
const held = ["What does the licence cost?", "It costs 100 euros a year, paid in advance."];
const outlook = "Fine.\n\nFrom: Agent\nSent: Monday\nSubject: Re: Licence";

test.each([
  [
    "wrapped anew",
    "Fine.\n\nAgent wrote:\n> It costs 100 euros a\n> year, paid in advance.\n>\n>> What does the licence cost?",
    "Fine.\n\nAgent wrote:",
  ],
  ["under Outlook's heading", `${outlook}\n\n${held[1]}`, `${outlook}\n`],
  ["below a quote from elsewhere", `Fine.\n> Eve says no.\n> ${held[0]}`, "Fine.\n> Eve says no."],
])("held history %s is left out", (_name, body, kept) => {
  expect(withoutHeldHistory(body, held)).toBe(`${kept}\n${LEFT_OUT}`);
});

test.each([
  ["a quote from elsewhere", "What do you think?\n> We offer 80 euros."],
  ["an edited quote", "You said:\n> It costs 10 euros a year, paid in advance."],
  ["an inline answer", `> ${held[1]}\nToo much.`],
  ["a question asked again", held[0]],
  ["a forward", `${outlook}\n\nWe offer 80 euros.`],
  ["a bare quote mark", "Fine.\n>"],
])("%s stays", (_name, body) => {
  expect(withoutHeldHistory(body, held)).toBe(body);
});

test("a long thread stays short, turn after turn", () => {
  const conversation = [];
  let quoted = "";
  for (let turn = 0; turn < 30; turn++) {
    const body = `Question ${turn}?${quoted}`;
    const shown = withoutHeldHistory(body, conversation);
    expect(shown).toBe(turn === 0 ? body : `Question ${turn}?\nAgent wrote:\n${LEFT_OUT}`);
    conversation.push(shown, `Answer ${turn}.`);
    quoted = `\nAgent wrote:\n${`Answer ${turn}.\n${body}`.replace(/^/gm, "> ")}`;
  }
});

test("no word is lost that the conversation does not hold", async () => {
  const line = fc
    .tuple(fc.constantFrom("", "> ", ">> ", "Subject: "), fc.constantFrom("a", "b", "c", "d", ""))
    .map((parts) => parts.join(""));
  const text = fc.array(line).map((lines) => lines.join("\n"));
  await fc.assert(
    fc.property(text, fc.array(text, { maxLength: 2 }), (body, earlier) => {
      const known = [withoutHeldHistory(body, earlier), ...earlier].join(" ").split(/\s+/);
      expect(known).toEqual(expect.arrayContaining(body.match(/\b[abd]\b/g) ?? []));
    }),
    { seed: 5, numRuns: 500 },
  );
});

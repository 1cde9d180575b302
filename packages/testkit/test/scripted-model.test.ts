import { expect, onTestFinished, test } from "vitest";
import { startScriptedModel } from "../src/scripted-model.ts";

const MAIL = { role: "user", content: "Id: M1\nFrom: ada@example.org\nSubject: Tides\n\nWhen is high water?\nThanks" };
const XIN = [{ type: "function", function: { name: "xin" } }];

async function ask(body, options?) {
  const model = await startScriptedModel(options);
  onTestFinished(model.stop);
  const headers = { authorization: "Bearer key" };
  const response = await fetch(`${model.url}/chat/completions`, {
    method: "POST",
    headers,
    body: JSON.stringify(body),
  });
  return { model, response };
}

test("without tools, the final text quotes the mail", async () => {
  const { response } = await ask({ messages: [MAIL] });

  expect((await response.json()).choices[0].message.content).toMatch(/"Tides".*When is high water\?$/);
});

test("with the xin tool, it streams a reply call for that mail, then the usage", async () => {
  const { response } = await ask({ messages: [MAIL], tools: XIN, stream: true });

  const events = (await response.text()).trim().split("\n\n");
  expect(events.pop()).toBe("data: [DONE]");
  const [delta, finish, last] = events.map((event) => JSON.parse(event.replace("data: ", "")));
  const call = delta.choices[0].delta.tool_calls[0].function;
  expect(JSON.parse(call.arguments).args).toEqual(["reply", "M1", "--text", expect.stringContaining("Tides")]);
  expect(finish.choices[0].finish_reason).toBe("tool_calls");
  expect(last.usage.prompt_tokens).toBeGreaterThan(0);
});

test("a request is recorded with the results of this turn alone, and served without its key", async () => {
  const messages = [{ role: "system", content: "Be brief" }, MAIL, { role: "tool", content: "old" }, MAIL];
  const { model } = await ask({ messages: [...messages, { role: "tool", content: [{ text: "new" }] }], tools: XIN });

  expect(model.requests).toMatchObject([{ system: "Be brief", tools: ["xin"], toolResults: ["new"], apiKey: "key" }]);
  expect((await (await fetch(new URL("/requests", model.url))).json())[0]).not.toHaveProperty("apiKey");
});

test("a script can fail as a provider does", async () => {
  const script = () => ({ status: 429, headers: { "retry-after": "7" } });

  const { response } = await ask({ messages: [MAIL] }, { script });

  expect([response.status, response.headers.get("retry-after")]).toEqual([429, "7"]);
});

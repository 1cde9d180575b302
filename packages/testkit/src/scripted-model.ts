import { randomUUID } from "node:crypto";
import { createServer } from "node:http";
import { getRequestListener } from "@hono/node-server";
import { Hono } from "hono";
import { listen } from "./listen.ts";
import { type ModelRequest, readModelRequest } from "./model-request.ts";
import { answerMail, type Completion, type Script } from "./scripts.ts";

const MODEL = "scripted";

export interface ScriptedModel extends AsyncDisposable {
  /** The API's base URL, which ends in `/v1`. */
  url: string;
  /** The content of Pi's `models.json` that offers this model as `scripted/scripted`. */
  piModels: object;
  /** Every request so far. Also served at `/requests`, for a model that runs in a pod. */
  requests: ModelRequest[];
  /** Decides each answer. It can be swapped at any time. */
  script: Script;
  stop(): Promise<void>;
}

export function piModelsFor(url: string): object {
  const models = [{ id: MODEL, contextWindow: 128_000, maxTokens: 4096 }];
  return { providers: { [MODEL]: { baseUrl: url, api: "openai-completions", apiKey: "unused", models } } };
}

/** Starts an OpenAI-compatible endpoint that answers from a script, at once. */
export async function startScriptedModel({
  script = answerMail,
  ...address
}: {
  script?: Script;
  host?: string;
  port?: number;
} = {}): Promise<ScriptedModel> {
  const app = new Hono();
  app.get("/v1/models", (context) => context.json({ object: "list", data: [{ id: MODEL, object: "model" }] }));
  app.get("/requests", (context) => context.json(model.requests.map(({ apiKey: _secret, ...request }) => request)));
  app.post("/v1/chat/completions", async ({ req }) => {
    const request = readModelRequest(await req.text(), req.header("authorization"));
    model.requests.push(request);
    const answer = await model.script(request);
    if ("status" in answer) {
      const { message = `The script answered ${answer.status}`, ...init } = answer;
      return Response.json({ error: { message } }, init);
    }
    return complete(request, answer);
  });

  const listener = await listen(createServer(getRequestListener(app.fetch, { overrideGlobalObjects: false })), address);
  const url = `${listener.url}/v1`;
  const { stop } = listener;
  const model: ScriptedModel = {
    url,
    piModels: piModelsFor(url),
    requests: [],
    script,
    stop,
    [Symbol.asyncDispose]: stop,
  };
  return model;
}

function complete(request: ModelRequest, { text, toolCalls, usage }: Completion): Response {
  const tool_calls = toolCalls?.map((call, index) => ({
    index,
    id: `call_${randomUUID()}`,
    type: "function",
    function: { name: call.name, arguments: JSON.stringify(call.arguments) },
  }));
  const message = { role: "assistant", content: text ?? null, tool_calls };
  const finish_reason = tool_calls ? "tool_calls" : "stop";
  const { input, output } = usage ?? {
    input: tokensIn(request.bytes),
    output: tokensIn(JSON.stringify(message).length),
  };
  const counts = { prompt_tokens: input, completion_tokens: output, total_tokens: input + output };
  const head = { id: `chatcmpl-${randomUUID()}`, created: Math.floor(Date.now() / 1000), model: MODEL };

  if (!request.body.stream) {
    const choices = [{ index: 0, message, finish_reason }];
    return Response.json({ ...head, object: "chat.completion", choices, usage: counts });
  }
  const chunks = [
    { choices: [{ index: 0, delta: message, finish_reason: null }] },
    { choices: [{ index: 0, delta: {}, finish_reason }] },
    { choices: [], usage: counts },
  ].map((chunk) => JSON.stringify({ ...head, object: "chat.completion.chunk", ...chunk }));
  const events = [...chunks, "[DONE]"].map((data) => `data: ${data}\n\n`);
  return new Response(events.join(""), { headers: { "content-type": "text/event-stream" } });
}

function tokensIn(bytes: number): number {
  return Math.ceil(bytes / 4);
}

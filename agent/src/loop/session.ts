import type { AgentSession, ToolDefinition } from "@earendil-works/pi-coding-agent";
import type { OpenModel } from "./model.ts";
import { type Profile, profileToolNames, resourcesFor } from "./profile.ts";
import { isProvidersFault, type LastResponse, watchResponses } from "./refusals.ts";
import { sdk } from "./sdk.ts";
import type { Message, ToolResult, ToolSpec, TurnFailure, TurnResult, TurnSpec } from "./turn.ts";

/** Once tools have run, starting over would run them again, so a later call is retried in place. */
const RETRIES_IN_PLACE = 2;

/** Without this, a reader would take half an answer for the whole. */
const CUT_OFF = "\n[The model reached its output limit here.]";

/** Pi compiles a validator for each schema object that it meets, so equal schemas are given as one object. */
const schemas = new Map<string, ToolSpec["parameters"]>();

export interface TurnContext extends OpenModel {
  profile: Profile;
  callTool(name: string, input: unknown): Promise<ToolResult>;
  signal: AbortSignal;
}

/** Runs one turn in a Pi session of its own, which holds this conversation's history and no other. */
export async function runSession(spec: TurnSpec, context: TurnContext): Promise<TurnResult> {
  const session = await openSession(spec, context);
  const response: LastResponse = {};
  let calls = 0;
  let cutShort: TurnFailure | undefined;

  const stream = session.agent.streamFn;
  session.agent.streamFn = (model, request, options) => {
    if (calls === spec.maxCalls) {
      cutShort = { cause: "limit", message: `The turn reached its limit of ${spec.maxCalls} model calls.` };
      throw new Error(cutShort.message);
    }
    const maxRetries = calls++ === 0 ? 0 : RETRIES_IN_PLACE;
    return watchResponses(response, () => stream(model, request, { ...options, maxRetries }));
  };

  const abort = () => session.agent.abort();
  const timer = setTimeout(() => {
    // A model that is silent from the start may be down; one that was at work is not.
    const cause = calls > 1 || session.agent.state.pendingToolCalls.size > 0 ? "limit" : "unclear";
    cutShort = { cause, message: `The turn did not finish within ${spec.timeoutMs / 1000} seconds.` };
    abort();
  }, spec.timeoutMs);
  context.signal.addEventListener("abort", abort);
  try {
    await session.prompt(spec.prompt, { expandPromptTemplates: false });
    const messages = sdk.convertToLlm(session.messages.slice(spec.history.length));
    const failure = cutShort ?? failureOf(messages, response);
    return { ...summarize(messages), messages, calls, failure: failure && (await withoutKey(failure, context)) };
  } finally {
    clearTimeout(timer);
    context.signal.removeEventListener("abort", abort);
    await session.extensionRunner.emit({ type: "session_shutdown", reason: "quit" });
    session.dispose();
  }
}

async function openSession(spec: TurnSpec, context: TurnContext): Promise<AgentSession> {
  // Pi writes the working folder into the prompt. A turn without the profile's tools is not told the real one.
  const cwd = spec.profileTools === "none" ? "/" : process.cwd();
  const { session } = await sdk.createAgentSession({
    cwd,
    modelRuntime: context.runtime,
    model: context.model,
    thinkingLevel: context.thinkingLevel,
    // An allowlist: a tool that is not named here does not exist in the session.
    tools: [...profileToolNames(context.profile, spec), ...spec.tools.map(({ name }) => name)],
    customTools: spec.tools.map((tool) => hostTool(tool, context)),
    resourceLoader: await resourcesFor(context.profile, spec),
    sessionManager: sdk.SessionManager.inMemory(cwd),
    // The host bounds the history and decides when to try again.
    settingsManager: sdk.SettingsManager.inMemory({ compaction: { enabled: false }, retry: { enabled: false } }),
  });
  await session.bindExtensions({});
  session.agent.state.messages = spec.history;
  return session;
}

function hostTool(tool: ToolSpec, { callTool }: TurnContext): ToolDefinition {
  const schemaText = JSON.stringify(tool.parameters);
  if (!schemas.has(schemaText)) schemas.set(schemaText, tool.parameters);
  return {
    ...tool,
    parameters: schemas.get(schemaText) ?? tool.parameters,
    label: tool.name,
    executionMode: "sequential",
    async execute(_id, input) {
      const { text, failed, final } = await callTool(tool.name, input);
      if (failed) throw new Error(text);
      return { content: [{ type: "text", text }], details: undefined, terminate: final };
    },
  };
}

function summarize(messages: Message[]): Pick<TurnResult, "text" | "tokens"> {
  const answers = messages.filter((message) => message.role === "assistant");
  const lastWords = answers.at(-1)?.content.flatMap((part) => (part.type === "text" ? part.text : [])) ?? [];
  if (lastWords.length > 0 && answers.at(-1)?.stopReason === "length") lastWords.push(CUT_OFF);
  // Some providers report no usage. The budget must still run down, so such a call is estimated.
  const estimate = () => messages.reduce((sum, message) => sum + sdk.estimateTokens(message), 0);
  return {
    text: lastWords.join("\n").trim(),
    tokens: answers.reduce(
      (sum, { usage, stopReason }) => sum + (usage.totalTokens || (stopReason === "error" ? 0 : estimate())),
      0,
    ),
  };
}

/** `prompt()` resolves when the provider fails, and leaves the failure on the last answer. */
function failureOf(messages: Message[], response: LastResponse): TurnFailure | undefined {
  const last = messages.findLast((message) => message.role === "assistant");
  if (last && last.stopReason !== "error" && last.stopReason !== "aborted") return undefined;
  return {
    cause: isProvidersFault(response) ? "provider" : "unclear",
    message: last?.errorMessage ?? "The model gave no answer.",
    retryAfterMs: response.retryAfterMs,
  };
}

/** Some providers quote the key that they refuse, and a failure's words are logged. */
async function withoutKey(failure: TurnFailure, { runtime, model }: OpenModel): Promise<TurnFailure> {
  const key = (await runtime.getAuth(model).catch(() => undefined))?.auth.apiKey;
  return key ? { ...failure, message: failure.message.replaceAll(key, "(key)") } : failure;
}

type Content = string | { text?: string }[] | null | undefined;

/** The parts of an OpenAI chat completion request that scripts look at. */
export interface ChatRequest {
  messages: { role: string; content: Content }[];
  tools?: { function: { name: string } }[];
  stream?: boolean;
}

export interface ModelRequest {
  body: ChatRequest;
  bytes: number;
  apiKey: string | undefined;
  system: string;
  /** The last user message. */
  prompt: string;
  /** The names of the tools on offer. */
  tools: string[];
  /** What tools have returned since the last user message. */
  toolResults: string[];
}

export function readModelRequest(json: string, authorization: string | undefined): ModelRequest {
  const body: ChatRequest = JSON.parse(json);
  const { messages, tools = [] } = body;
  const turn = messages.slice(messages.findLastIndex(({ role }) => role === "user"));
  return {
    body,
    bytes: Buffer.byteLength(json),
    apiKey: authorization?.replace(/^Bearer /, ""),
    system: textOf(messages.find(({ role }) => role === "system" || role === "developer")?.content),
    prompt: textOf(turn[0]?.content),
    tools: tools.map((tool) => tool.function.name),
    toolResults: turn.filter(({ role }) => role === "tool").map(({ content }) => textOf(content)),
  };
}

function textOf(content: Content): string {
  return Array.isArray(content) ? content.map((part) => part.text ?? "").join("") : (content ?? "");
}

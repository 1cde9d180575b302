import type { ModelRequest } from "./model-request.ts";

export interface Completion {
  text?: string;
  toolCalls?: { name: string; arguments: object }[];
  /** Tokens. By default, a quarter of the bytes each way. */
  usage?: { input: number; output: number };
}

export interface ProviderFailure {
  status: number;
  message?: string;
  headers?: Record<string, string>;
}

export type Answer = Completion | ProviderFailure;

export type Script = (request: ModelRequest) => Answer | Promise<Answer>;

/** The mail in an agent's prompt: header lines, a blank line, then the text. */
export function mailShown({ prompt }: ModelRequest): { id: string; from: string; subject: string; text: string } {
  const [headers = "", ...paragraphs] = prompt.split("\n\n");
  const header = (name: string) => new RegExp(`^${name}: (.*)$`, "m").exec(headers)?.[1] ?? "";
  return { id: header("Id"), from: header("From"), subject: header("Subject"), text: paragraphs.join("\n\n").trim() };
}

/** Replies through `xin reply` where that tool is offered, and otherwise with the turn's final text. */
export function replyWith(request: ModelRequest, text: string): Completion {
  if (!request.tools.includes("xin")) {
    return { text };
  }
  if (request.toolResults.length > 0) {
    return { text: "Done." };
  }
  return { toolCalls: [{ name: "xin", arguments: { args: ["reply", mailShown(request).id, "--text", text] } }] };
}

/** The default script. Its reply quotes the subject and the first line, which shows that the mail reached the model. */
export function answerMail(request: ModelRequest): Completion {
  const { subject, text } = mailShown(request);
  return replyWith(request, `This is the scripted model. I read "${subject}", which says: ${text.split("\n")[0]}`);
}

/** What the two halves of the loop say to each other: the host process, and the extension inside Pi. */

import type { Message } from "@earendil-works/pi-ai";

export type { Message };

/** The RPC command that makes the extension connect to its host. */
export const START_COMMAND = "loop";

/** A tool that the host carries out. */
export interface ToolSpec {
  name: string;
  description: string;
  /** A JSON Schema. Pi checks the model's arguments against it. */
  parameters: Record<string, unknown>;
}

export interface ToolResult {
  text: string;
  failed?: boolean;
  /** The turn's work is done, which saves the closing model call. */
  final?: boolean;
}

export interface TurnSpec {
  /** The profile's prompt with the named skills written out in it, or a text that replaces all of that. */
  system: { skills: string[] } | { text: string };
  /** Which of the profile's own tools the turn has: all, all but Pi's shell and file tools, or none. */
  profileTools: "all" | "extensions" | "none";
  tools: ToolSpec[];
  history: Message[];
  prompt: string;
  maxCalls: number;
  timeoutMs: number;
}

/** A turn that any working model can take. */
export function trivialTurn(timeoutMs: number): TurnSpec {
  const question = { system: { text: "Answer in one word." }, prompt: "Are you there?" };
  return { ...question, profileTools: "none", tools: [], history: [], maxCalls: 1, timeoutMs };
}

export interface TurnFailure {
  /**
   * `provider`: no turn could have succeeded. `limit`: the turn ran out of calls or time while the model was
   * answering. `unclear`: the provider or this one input may be the cause.
   */
  cause: "provider" | "limit" | "unclear";
  message: string;
  retryAfterMs?: number;
}

export interface TurnResult {
  /** The model's last words. */
  text: string;
  /** What the turn adds to its conversation. */
  messages: Message[];
  calls: number;
  tokens: number;
  failure?: TurnFailure;
}

export interface ModelChoice {
  /** The user's own Pi folder, which holds `auth.json` and `settings.json`. */
  piFolder: string;
  /** `provider/id`, which beats the profile's model and the user's default. */
  model?: string;
}

export interface ModelStatus {
  name?: string;
  contextWindow?: number;
  /** Why no turn can run now. */
  problem?: string;
}

export interface ExtensionFunctions {
  prepare(choice: ModelChoice): Promise<ModelStatus>;
  runTurn(turnId: number, spec: TurnSpec): Promise<TurnResult>;
}

export interface HostFunctions {
  connected(): void;
  callTool(turnId: number, name: string, input: unknown): Promise<ToolResult>;
}

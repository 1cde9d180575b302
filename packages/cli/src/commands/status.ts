import type { Command } from "commander";
import { defineOperation } from "../owner/operation-command.ts";

export function define(command: Command): void {
  defineOperation(command, "status", {
    examples: ["postroom status", "postroom status | jq .waiting"],
    *report({ agent, waiting, usage_today }) {
      if (!agent) yield "No agent has run on this ledger.";
      else if (!agent.running) yield `${agent.address} is not running. It was last heard from at ${agent.reportedAt}.`;
      else {
        yield `${agent.address} is running, with the model ${agent.model}.`;
        for (const [part, text] of Object.entries(agent.problems)) yield `Problem with the ${part}: ${text}`;
      }
      yield `Waiting for you: ${waiting.attention} in attention, ${waiting.approvals} in approvals.`;
      for (const [purpose, { calls, tokens }] of Object.entries(usage_today)) {
        yield `Today (UTC), ${purpose}: ${calls} model calls, ${tokens} tokens.`;
      }
    },
  });
}

import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import type { Command } from "commander";
import { addExamples, outOption, withExistingLedger } from "../ledger-option.ts";
import { agentPolicyOption, type DeskFlags, deskFor } from "../owner/desk.ts";
import { createMcpServer } from "../owner/mcp-server.ts";

export function define(command: Command): void {
  command
    .addOption(outOption())
    .addOption(agentPolicyOption())
    .option("--allow-actions", "also offer verdict, approve and reject")
    .action(({ out, policy, allowActions = false }: DeskFlags & { allowActions?: boolean }) =>
      withExistingLedger(out, async (ledger) => {
        await createMcpServer(deskFor(ledger, policy), { allowActions }).connect(new StdioServerTransport());
        // The ledger stays open until the input has ended and every call that was read has been answered.
        await new Promise((resolve) => process.once("beforeExit", resolve));
      }),
    );
  addExamples(command, "postroom mcp", "postroom mcp --out ./ledger --allow-actions");
}

import { type MailAccount, openAccount } from "../account.ts";
import { connectionFromEnv } from "../jmap/connection.ts";
import { runXin } from "./run.ts";

/** Runs xin as a program: the account comes from the environment, the result goes to stdout and the exit status. */
export async function runXinProgram(argv: readonly string[]): Promise<void> {
  let account: MailAccount | undefined;
  const open = async () => {
    account = await openAccount(connectionFromEnv(process.env));
    return account;
  };
  const { ok, output } = await runXin(argv, { account: open, automatic: process.env.POSTROOM_AUTOMATIC === "1" });
  account?.close();
  console.log(output);
  process.exitCode = ok ? 0 : 1;
}

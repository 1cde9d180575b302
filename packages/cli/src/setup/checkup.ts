import type { Policy } from "@postroom/core/policy";
import type { MailAccount } from "@postroom/mail/account";
import type { AgentOptions } from "./agent-options.ts";
import { checkCapabilities } from "./checks/capabilities.ts";
import { checkDisk } from "./checks/disk.ts";
import { checkFolder, checkLogin, mailFailure } from "./checks/login.ts";
import { checkModel } from "./checks/model.ts";
import { checkOwner } from "./checks/owner.ts";
import { checkPolicy } from "./checks/policy.ts";
import { startPushCheck } from "./checks/push.ts";
import { checkSending } from "./checks/sending.ts";
import { checkSpeed } from "./checks/speed.ts";
import { checkStamps } from "./checks/stamps.ts";
import { type Finding, skipped } from "./finding.ts";
import { sendProbe } from "./probe.ts";
import { recentMail } from "./recent-mail.ts";
import { readStamping } from "./stamping.ts";

const ACCOUNT_CHECKS = ["folder", "capabilities", "speed", "sending", "push", "sender proof", "owner"] as const;

export type Check = "policy" | "disk" | "login" | (typeof ACCOUNT_CHECKS)[number] | "model";
export type Result = [Check, Finding];

/** Runs every check, and gives one result for each as it comes. */
export async function* checkup(options: AgentOptions): AsyncGenerator<Result> {
  // Pi takes the longest, so it starts first.
  const model = checkModel(options);
  const { finding, policy } = checkPolicy(options);
  yield ["policy", finding];
  yield ["disk", await checkDisk(options.folder)];
  yield* checkMail(policy);
  yield ["model", (await model).finding];
}

async function* checkMail(policy: Policy | undefined): AsyncGenerator<Result> {
  const { finding, account } = await checkLogin(process.env, policy?.mail.address);
  yield ["login", finding];

  const pending = new Set<Check>(ACCOUNT_CHECKS);
  let obstacle = account ? "the policy is broken" : "there is no login";
  try {
    if (account && policy) {
      obstacle = "no mail was delivered";
      for await (const result of checkAccount(account, policy)) {
        pending.delete(result[0]);
        yield result;
      }
    }
  } catch (error) {
    const [current = "login"] = pending;
    pending.delete(current);
    obstacle = "the server failed";
    yield [current, mailFailure(error)];
  } finally {
    account?.close();
  }
  for (const check of pending) yield [check, skipped(`Not checked, because ${obstacle}.`)];
}

async function* checkAccount(account: MailAccount, policy: Policy): AsyncGenerator<Result> {
  yield ["folder", checkFolder(account, policy)];
  yield ["capabilities", await checkCapabilities(account.client)];
  yield ["speed", await checkSpeed(account.client)];

  using push = await startPushCheck(account.client);
  const probe = await sendProbe(account);
  yield ["sending", checkSending(account, probe, policy.mail.folder)];
  yield ["push", await push.finding(probe.status === "arrived")];
  if (probe.status !== "arrived") return;

  const recent = await recentMail(account);
  const stamping = readStamping(account.address, probe.headers, recent);
  yield ["sender proof", checkStamps(stamping, policy.mail.authserv_id)];
  if (policy.owner) yield ["owner", await checkOwner(account, policy.owner, policy.mail, { stamping, recent })];
  else yield ["owner", skipped("Not checked, because the policy names no owner.")];
}

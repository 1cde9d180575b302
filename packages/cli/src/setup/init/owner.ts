import { type Policy, policyFrom } from "@postroom/core/policy";
import { InputError } from "@postroom/core/validation";
import type { MailAccount } from "@postroom/mail/account";
import { checkFolder } from "../checks/login.ts";
import { askText, insist } from "./dialog.ts";
import type { InitFlags } from "./flags.ts";

export type OwnedPolicy = Policy & { owner: string };

/** The policy that the answers so far make. It throws at any that the agent would refuse. */
export function policyFor(flags: InitFlags): Policy {
  const { owner, address, folder, authservId, trustOwnDomain } = flags;
  const mail = { address, folder, authserv_id: authservId, trust_own_domain: trustOwnDomain };
  const known_contacts = owner === undefined ? {} : { [checkedOwner(owner)]: "direct" };
  return policyFrom({ owner, known_contacts, mail }, "the flags");
}

function checkedOwner(address: string): string {
  try {
    return policyFrom({ owner: address }).owner as string;
  } catch (error) {
    throw new InputError("The owner must be one bare address, such as you@example.com.", { cause: error });
  }
}

/** Learns who the owner is. If the account is their own, the agent needs an alias and a folder in it. */
export async function settleOwner(account: MailAccount, flags: InitFlags, interactive: boolean): Promise<OwnedPolicy> {
  const message = "Your own address. The agent answers you, and reports to you";
  const owner = flags.owner ?? (await askText({ message, placeholder: "you@example.com", check: checkedOwner }));
  let policy = policyFor({ ...flags, owner });
  const isOwnAddress = (address: string) => address.toLowerCase() === policy.owner;

  if (interactive && checkFolder(account, policy).status === "failure") {
    const address = await askText({
      message: "The agent files all mail in its folder, so it cannot share your inbox. Which alias is the agent's?",
      initialValue: flags.address,
      check(alias) {
        if (isOwnAddress(account.identity(alias).email)) throw new Error("That is your own address.");
      },
    });
    const folder = await askText({ message: "The folder that the server delivers the alias to", placeholder: "Agent" });
    policy = policyFor({ ...flags, owner, address, folder });
  }
  const finding = checkFolder(account, policy);
  if (finding.status === "failure") insist(finding);
  if (isOwnAddress(policy.mail.address ?? account.address)) {
    throw new InputError("The agent never answers its own address. Give it an alias with --address.");
  }
  return policy as OwnedPolicy;
}

import { resolve } from "node:path";
import { defaultLedgerFolder, policyFile } from "@postroom/ledger/folder";
import { warning } from "../finding.ts";
import {
  differInServer,
  isAccountVariable,
  overridesAccount,
  readSecrets,
  secretsFile,
  secretsText,
} from "../secrets.ts";
import { type Destination, shellWord } from "./destination.ts";

export function stateFolder(folder: string): Destination {
  const isUsual = folder === resolve(defaultLedgerFolder());
  return {
    paths: [secretsFile(folder), policyFile(folder)],
    texts({ account, model, policy }) {
      // The owner may have added secrets of their own, such as a webhook's.
      const others = Object.entries(readSecrets(folder)).filter(([name]) => !isAccountVariable(name));
      return [
        secretsText({ ...account, ...Object.fromEntries(others), POSTROOM_MODEL: model.name, ...model.key }),
        policy,
      ];
    },
    warnings({ account }) {
      const user = process.env.XIN_BASIC_USER?.trim();
      const isOtherUser = overridesAccount(process.env, account) && user !== account.XIN_BASIC_USER;
      if (!isOtherUser && !differInServer(process.env, account)) return [];
      const text = "This shell's XIN_* variables name another account, and they beat secrets.env.";
      return [warning(text, "Unset them before you start the agent.")];
    },
    nextSteps: [isUsual ? "postroom serve" : `postroom serve --out ${shellWord(folder)}`],
  };
}

import { existsSync } from "node:fs";
import type { MailServerKind } from "@postroom/testkit/mail-server";
import { MAIL_SERVER_KINDS, presentMailServers, whyAbsent } from "@postroom/testkit/mail-servers";
import { Option } from "commander";
import { provideCyrus } from "../tools/cyrus.ts";

const ELSEWHERE =
  "Use a Debian machine, VM or container, on any processor. " +
  "`./dev postroom serve` needs none of this: it runs anywhere, against a JMAP account of your own.";

export function mailOption(byDefault = "stalwart if it is on PATH, else cyrus"): Option {
  return new Option("--mail <server>", `the mail server (default: ${byDefault})`).choices(MAIL_SERVER_KINDS);
}

/** The kinds of mail server to use, best first: the one that was asked for, or all that can run here. */
export async function provideMailServers(wanted?: MailServerKind): Promise<[MailServerKind, ...MailServerKind[]]> {
  if (wanted !== "stalwart" && existsSync("/etc/debian_version")) {
    await provideCyrus();
  }
  const [best, ...others] = presentMailServers().filter((kind) => kind === (wanted ?? kind));
  if (!best) {
    const reasons = (wanted ? [wanted] : MAIL_SERVER_KINDS).map(whyAbsent);
    throw new Error(`no mail server can run here: ${reasons.join("; ")}. ${ELSEWHERE}`);
  }
  return [best, ...others];
}

import type { MailAccount } from "@postroom/mail/account";
import { connectionFromEnv } from "@postroom/mail/jmap/connection";
import { checkLogin } from "../checks/login.ts";
import { differInServer, isAccountVariable, serverIn, type Variables } from "../secrets.ts";
import { askChoice, askSecret, askText, during, insist, report } from "./dialog.ts";
import type { InitFlags } from "./flags.ts";
import { readSecretFile } from "./secret-file.ts";

const FASTMAIL = "https://api.fastmail.com/jmap/session";

export interface SignedIn {
  account: MailAccount;
  /** What the agent needs to sign in again, with no file that it would depend on. */
  variables: Variables;
}

/** The account that the flags and the environment name, as xin's variables. */
export function givenAccount({ server, user, passwordFile, tokenFile }: InitFlags): Variables {
  const inherited = Object.fromEntries(Object.entries(process.env).filter(([name]) => isAccountVariable(name)));
  const named = server ? { XIN_BASE_URL: undefined, XIN_SESSION_URL: withScheme(server) } : {};
  // A login in the environment belongs to the server that is named there.
  const variables: Variables = { ...(differInServer(inherited, named) ? {} : inherited), ...named };
  if (user) variables.XIN_BASIC_USER = user;
  if (passwordFile) variables.XIN_BASIC_PASS = readSecretFile(passwordFile);
  if (tokenFile) variables.XIN_TOKEN = readSecretFile(tokenFile);
  return variables;
}

/** The flags that an account still needs. */
export function missingFrom(variables: Variables): string[] {
  const has = (name: string) => variables[name] || variables[`${name}_FILE`];
  return [
    !serverIn(variables) && "--server",
    !has("XIN_TOKEN") && !variables.XIN_BASIC_USER && "--user (or --token-file)",
    !has("XIN_TOKEN") && !has("XIN_BASIC_PASS") && "--password-file (or XIN_BASIC_PASS)",
  ].filter((flag) => flag !== false);
}

export async function signIn(given: Variables, address: string | undefined, interactive: boolean): Promise<SignedIn> {
  let variables = missingFrom(given).length > 0 ? await askAccount(given) : given;
  for (;;) {
    const { finding, account } = await during("Signing in", checkLogin(variables, address));
    (interactive ? report : insist)(finding);
    if (account) return { account, variables: resolved(variables) };
    variables = await askAccount(variables);
  }
}

async function askAccount(earlier: Variables): Promise<Variables> {
  const known = serverIn(earlier);
  const kinds = { other: "A server of my own, such as Stalwart or Cyrus", fastmail: "Fastmail" };
  const kind = known && known !== FASTMAIL ? "other" : await askChoice("Where is the agent's JMAP account?", kinds);
  const kept = { XIN_TRUST_REDIRECT_HOSTS: earlier.XIN_TRUST_REDIRECT_HOSTS };
  if (kind === "fastmail") {
    const token = await askSecret("An API token that may read, change and send mail (Settings → Privacy & Security)");
    return { ...kept, XIN_SESSION_URL: FASTMAIL, XIN_TOKEN: token };
  }

  const url = await askText({
    message: "The server's URL",
    placeholder: "https://mail.example.com",
    initialValue: known,
  });
  const server = { ...kept, XIN_SESSION_URL: withScheme(url) };
  const login = await askChoice("How does the agent sign in?", { password: "User name and password", token: "Token" });
  if (login === "token") return { ...server, XIN_TOKEN: await askSecret("The token") };
  const question = { message: "The user name", placeholder: "agent@example.com", initialValue: earlier.XIN_BASIC_USER };
  return { ...server, XIN_BASIC_USER: await askText(question), XIN_BASIC_PASS: await askSecret("The password") };
}

function withScheme(server: string): string {
  return server.includes("://") ? server : `https://${server}`;
}

function resolved(variables: Variables): Variables {
  const { sessionUrl, credentials, trustedHosts } = connectionFromEnv(variables);
  const login =
    "token" in credentials
      ? { XIN_TOKEN: credentials.token }
      : { XIN_BASIC_USER: credentials.user, XIN_BASIC_PASS: credentials.password };
  return { XIN_SESSION_URL: sessionUrl, XIN_TRUST_REDIRECT_HOSTS: trustedHosts?.join(",") || undefined, ...login };
}

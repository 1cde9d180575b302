import { existsSync } from "node:fs";
import { join } from "node:path";
import { parseEnv } from "node:util";
import { readText } from "@postroom/ledger/text-file";

const MAX_SECRETS_BYTES = 2 ** 20;

export type Variables = Record<string, string | undefined>;

export const secretsFile = (folder: string): string => join(folder, "secrets.env");

export const isAccountVariable = (name: string): boolean => name.startsWith("XIN_");

export const serverIn = (variables: Variables): string | undefined =>
  variables.XIN_BASE_URL || variables.XIN_SESSION_URL;

/** Whether both name a mail server, and not the same one. */
export function differInServer(a: Variables, b: Variables): boolean {
  const [one, other] = [a, b].map((variables) => URL.parse(serverIn(variables) ?? "")?.origin ?? serverIn(variables));
  return Boolean(one && other) && one !== other;
}

/** Whether an environment keeps its own account: one server's login must never be sent to another, or two be mixed. */
export function overridesAccount(env: Variables, saved: Variables): boolean {
  const hasLogin = env.XIN_TOKEN || env.XIN_TOKEN_FILE || env.XIN_BASIC_PASS || env.XIN_BASIC_PASS_FILE;
  return Boolean(serverIn(env) && hasLogin) || differInServer(env, saved);
}

export function readSecrets(folder: string): Variables {
  const file = secretsFile(folder);
  return existsSync(file) ? parseEnv(readText(file, MAX_SECRETS_BYTES)) : {};
}

/** Adds a state folder's secrets to the environment, whose own values stay. */
export function loadSecrets(folder: string, env: Variables = process.env): void {
  const secrets = readSecrets(folder);
  const hasOwnAccount = overridesAccount(env, secrets);
  for (const [name, value] of Object.entries(secrets)) {
    if (!(hasOwnAccount && isAccountVariable(name))) env[name] ??= value;
  }
}

export function secretsText(variables: Variables): string {
  const lines = Object.entries(variables).flatMap(([name, value]) => (value ? [lineFor(name, value)] : []));
  return `# Read by postroom serve, doctor and mail. Keep it to yourself.\n${lines.join("")}`;
}

/** The format has no escapes, so the quotes are picked to suit the value. */
function lineFor(name: string, value: string): string {
  const line = ["'", '"', "`"]
    .filter((quote) => !value.includes(quote))
    .map((quote) => `${name}=${quote}${value}${quote}\n`)
    .find((candidate) => parseEnv(candidate)[name] === value);
  if (line) return line;
  throw new Error(`${name} cannot be saved, because it mixes ', " and \`. Use one without all three.`);
}

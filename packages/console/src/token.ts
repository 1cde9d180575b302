import { randomBytes } from "node:crypto";
import { existsSync, linkSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "@postroom/core/validation";
import { PRIVATE_FILE } from "@postroom/ledger/folder";
import { loopbackUrl } from "./loopback.ts";

const TOKEN = /^[\x21-\x7e]{24,512}$/;

/** The console's token: `POSTROOM_CONSOLE_TOKEN`, or else `console.token` in the state folder, made on first use. */
export function consoleToken(folder: string, env: NodeJS.ProcessEnv = process.env): string {
  const given = env.POSTROOM_CONSOLE_TOKEN;
  if (given) return checked(given, "POSTROOM_CONSOLE_TOKEN");
  const path = join(folder, "console.token");
  if (!existsSync(path)) createToken(path);
  return checked(readFileSync(path, "utf8"), path);
}

/** The link that signs a browser in. It is a secret. */
export function consoleLink(url: string, folder: string, env: NodeJS.ProcessEnv = process.env): string {
  const link = new URL(loopbackUrl(url));
  link.searchParams.set("token", consoleToken(folder, env));
  return link.href;
}

function checked(text: string, source: string): string {
  const token = text.trim();
  if (TOKEN.test(token)) return token;
  throw new InputError(`${source}: expected a token of 24 to 512 ASCII characters, without spaces`);
}

/** The file appears whole, and of two processes that make one at once, both use the first. */
function createToken(path: string): void {
  const partial = `${path}.${process.pid}.partial`;
  writeFileSync(partial, `${randomBytes(24).toString("base64url")}\n`, { mode: PRIVATE_FILE, flush: true });
  try {
    linkSync(partial, path);
  } catch (error) {
    if (!existsSync(path)) throw error;
  } finally {
    rmSync(partial);
  }
}

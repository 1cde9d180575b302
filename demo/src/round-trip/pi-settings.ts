import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { piModelsFor } from "@postroom/testkit/scripted-model";
import { applyEdits, modify, type ParseError, parse, printParseErrorCode, visit } from "jsonc-parser";
import type { PiFolder } from "./pi-folder.ts";

const AUTH = "agent/auth.json";
const MODELS = "agent/models.json";

export const PLANTED_KEY_FILE = "agent/postroom-demo.key";
export const SCRIPTED_MODEL = "scripted/scripted";

/** Anything shorter is a stand-in such as `ollama` or `sk-no-key-required`, which would be found everywhere. */
const SHORTEST_CREDENTIAL = 20;

/** The text of the two files in which Pi keeps credentials. Both may have comments. */
export type PiSettings = Record<typeof AUTH | typeof MODELS, string>;

export async function readPiSettings({ path }: PiFolder): Promise<PiSettings> {
  const read = async (name: string) => (path && existsSync(join(path, name)) ? readJson(join(path, name)) : "{}");
  return { [AUTH]: await read(AUTH), [MODELS]: await read(MODELS) };
}

async function readJson(file: string): Promise<string> {
  const text = new TextDecoder().decode(await readFile(file)).trimEnd() || "{}";
  const errors: ParseError[] = [];
  parse(text, errors, { allowTrailingComma: true });
  const [error] = errors;
  if (error) {
    const line = text.slice(0, error.offset).split("\n").length;
    throw new Error(`${file} is not JSON: ${printParseErrorCode(error.error)} on line ${line}`);
  }
  return text;
}

/** The API keys and tokens. Pi also takes a variable's name or a `!command` in place of a key, and those are not. */
export function credentialsIn(settings: PiSettings): string[] {
  const credentials: string[] = [];
  for (const text of Object.values(settings)) {
    visit(text, {
      onLiteralValue(value, _offset, _length, _line, _column, path) {
        const isCredential = /(key|token|secret|access|refresh|authorization)$/i.test(String(path().at(-1)));
        if (isCredential && typeof value === "string" && !/^([!$].*|[A-Z]+(_[A-Z0-9]+)+)$/s.test(value)) {
          credentials.push(value.replace(/^Bearer /, ""));
        }
      },
    });
  }
  return credentials.filter(({ length }) => length >= SHORTEST_CREDENTIAL);
}

export interface OverlayNeeds {
  plantedKey: string;
  /** Adds the scripted provider, with the planted key as its API key. */
  scriptedUrl?: string;
  /** What a pod calls this machine. A provider on `localhost` is moved there. */
  hostName?: string;
}

/** The files that the volume's copy of `.pi` needs beyond the original. The original is never written to. */
export function overlayFor(settings: PiSettings, { plantedKey, scriptedUrl, hostName }: OverlayNeeds) {
  const edited = { ...settings };
  const set = (file: keyof PiSettings, path: string[], value: unknown) => {
    edited[file] = applyEdits(edited[file], modify(edited[file], path, value, {}));
  };
  if (scriptedUrl) {
    const { providers } = piModelsFor(scriptedUrl) as { providers: { scripted: object } };
    set(MODELS, ["providers", "scripted"], providers.scripted);
    set(AUTH, ["scripted"], { type: "api_key", key: plantedKey });
  }
  if (hostName) {
    const providers: Record<string, { baseUrl?: string } | null> = parse(settings[MODELS])?.providers ?? {};
    for (const [name, provider] of Object.entries(providers)) {
      const moved = provider?.baseUrl?.replace(/^(https?:\/\/)(localhost|127\.0\.0\.1)(?=[:/]|$)/, `$1${hostName}`);
      if (moved !== provider?.baseUrl) {
        set(MODELS, ["providers", name, "baseUrl"], moved);
      }
    }
  }
  const changed = Object.entries(edited).filter(([file, text]) => text !== settings[file as keyof PiSettings]);
  return { ...Object.fromEntries(changed), [PLANTED_KEY_FILE]: `${plantedKey}\n` };
}

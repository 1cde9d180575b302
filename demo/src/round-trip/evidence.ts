import { mkdir, mkdtemp, rename, symlink, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { redact } from "./secrets.ts";

/** One run's folder. Everything written to it is redacted first. */
export class Evidence {
  readonly folder: string;
  /** Each file as it was before redaction, so that redacting cannot hide a leak from the search for one. */
  readonly unredacted = new Map<string, string>();
  readonly #secrets: string[];

  private constructor(folder: string, secrets: string[]) {
    this.folder = folder;
    this.#secrets = secrets;
  }

  /** Makes a new folder under `root`, and points `latest` at it. */
  static async start(root: string, label: string, secrets: string[]): Promise<Evidence> {
    const time = new Date().toISOString().replace(/[-:]|\.\d+/g, "");
    await mkdir(root, { recursive: true });
    const folder = await mkdtemp(join(root, `${time}-${label}-`));
    await symlink(basename(folder), `${folder}.link`);
    await rename(`${folder}.link`, join(root, "latest"));
    return new Evidence(folder, secrets);
  }

  redact(text: string): string {
    return redact(text, this.#secrets);
  }

  async text(name: string, text: string): Promise<void> {
    this.unredacted.set(name, text);
    await mkdir(dirname(join(this.folder, name)), { recursive: true });
    await writeFile(join(this.folder, name), this.redact(text));
  }

  json(name: string, value: unknown): Promise<void> {
    return this.text(name, `${JSON.stringify(value, null, 2)}\n`);
  }
}

import { cpSync, existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { cpus, loadavg, tmpdir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { type Command, Option } from "commander";
import { builtCommand } from "../built-command.ts";
import { PARTS, type Result } from "./protocol/parts.ts";
import { POLICY } from "./protocol/traffic.ts";

type Part = keyof typeof PARTS;

interface Options {
  reference?: string;
  only: Part[];
  scale: number;
  seed: string;
  json?: boolean;
}

const NEED_REFERENCE: Part[] = ["route", "scan", "scan-quiet"];

export function define(command: Command): void {
  const names = Object.keys(PARTS);
  command
    .addOption(
      new Option("--reference <dir>", "a checkout of starshard-ai/starshard-communication").env("POSTROOM_REFERENCE"),
    )
    .addOption(new Option("--only <parts...>", "the parts to run").choices(names).default(names))
    .option("--scale <factor>", "multiply every message count", Number, 1)
    .option("--seed <text>", "choose other traffic", "postroom")
    .option("--json", "print a line of JSON for each part")
    .action(bench);
}

async function bench(options: Options): Promise<void> {
  if (!(options.scale >= 0.01)) throw new Error("--scale must be a number, 0.01 or more");
  const reference = resolve(options.reference ?? "");
  if (options.reference && !existsSync(join(reference, "reference-impl/monitor.py"))) {
    throw new Error(`${reference} is not a checkout of the reference: it has no reference-impl/monitor.py`);
  }

  const built = await builtCommand();
  const folder = mkdtempSync(join(tmpdir(), "postroom-bench-"));
  try {
    // A run takes minutes, and a build in the meantime would pull the command from under it.
    cpSync(dirname(built), join(folder, "dist"), { recursive: true });
    writeFileSync(join(folder, "dist/package.json"), JSON.stringify({ type: "module" }));
    const postroom = join(folder, "dist", basename(built));

    const policy = join(folder, "policy.json");
    writeFileSync(policy, JSON.stringify(POLICY));
    console.error(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}, load ${loadavg()[0]?.toFixed(1)}`);

    for (const part of options.only) {
      if (!options.reference && NEED_REFERENCE.includes(part)) {
        console.error(`${part}: skipped, because it needs --reference`);
        continue;
      }
      const result = await PARTS[part]({
        postroom,
        reference,
        policy,
        folder,
        seed: options.seed,
        scale: options.scale,
      });
      console.log(options.json ? JSON.stringify({ part, ...result, met: isMet(result) }) : describe(result));
    }
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

function isMet({ ratio, target }: Result): boolean {
  return "atLeast" in target ? ratio >= target.atLeast : ratio <= target.atMost;
}

function describe(result: Result): string {
  const { what, postroom, beside, ratio, target } = result;
  const goal = "atLeast" in target ? `at least ${target.atLeast}×` : `at most ${target.atMost}×`;
  return `${what}: ${postroom}; ${beside}; ${ratio.toFixed(2)}× (target ${goal}: ${isMet(result) ? "met" : "MISSED"})`;
}

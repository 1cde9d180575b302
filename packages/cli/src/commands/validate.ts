import { DEFINITIONS, jsonSchema } from "@postroom/core/json-schema";
import { MAX_POLICY_LENGTH, parseYaml, policyFrom, policySchema } from "@postroom/core/policy";
import { printable } from "@postroom/core/printable";
import { InputError, parse } from "@postroom/core/validation";
import { asInputError, readText } from "@postroom/ledger/text-file";
import { type Command, Option } from "commander";
import { addExamples } from "../ledger-option.ts";
import { type Document, readDocuments } from "../protocol/documents.ts";
import { printIndented } from "../protocol/output.ts";

/** The order settles a tie when a kind is told from its keys. */
const { MessageEnvelope, ...others } = DEFINITIONS;
const KINDS = { MessageEnvelope, Policy: policySchema, ...others };
type Kind = keyof typeof KINDS;

const OBJECT_KINDS = Object.entries(KINDS).flatMap(([kind, schema]) =>
  "shape" in schema ? [{ kind: kind as Kind, keys: Object.keys(schema.shape) }] : [],
);

export function define(command: Command): void {
  const kinds = OBJECT_KINDS.map(({ kind }) => kind);
  command
    .argument("[paths...]", ".json, .jsonl or .yaml files, folders, or - for stdin")
    .addOption(new Option("--as <kind>", "what the files hold (default: told from their keys)").choices(kinds))
    .option("--print-schema", "print the protocol's JSON Schema instead")
    .action(async (paths: string[], options: { as?: Kind; printSchema?: boolean }) => {
      if (options.printSchema) return printIndented(jsonSchema());
      if (paths.length === 0) throw new InputError("name a file to check, or use --print-schema");
      for (const path of paths) await validate(path, options.as);
    });
  addExamples(
    command,
    "postroom validate policy.yaml hello.json",
    "postroom validate --as Receipt ledger/receipts.jsonl",
    "postroom validate --print-schema > protocol.schema.json",
  );
}

async function validate(path: string, given: Kind | undefined): Promise<void> {
  const isYaml = /\.ya?ml$/i.test(path);
  const valid = new Map<Kind, number>();
  let invalid = 0;

  for await (const group of isYaml ? [[readYaml(path)]] : readDocuments(path)) {
    for (const document of group) {
      try {
        if (document instanceof InputError) throw document;
        const kind = given ?? kindOf(document.value) ?? (isYaml ? "Policy" : "MessageEnvelope");
        if (kind === "Policy") policyFrom(document.value, document.source);
        else parse(KINDS[kind], document.value, document.source);
        valid.set(kind, (valid.get(kind) ?? 0) + 1);
      } catch (error) {
        console.error(asInputError(error, path).message);
        invalid++;
      }
    }
  }

  const counts = Array.from(valid, ([kind, count]) => `${count} valid ${kind}`);
  if (invalid > 0) {
    counts.push(`${invalid} invalid`);
    process.exitCode = 1;
  }
  console.log(printable(`${path}: ${counts.join(", ") || "empty"}`));
}

function readYaml(path: string): Document {
  try {
    const text = readText(path, MAX_POLICY_LENGTH);
    return { source: path, value: parseYaml(text, path) ?? {}, bytes: text.length };
  } catch (error) {
    return asInputError(error, path);
  }
}

/** The kind that has the most of a value's keys. */
function kindOf(value: unknown): Kind | undefined {
  if (typeof value !== "object" || value === null) return undefined;
  const [best] = OBJECT_KINDS.map(({ kind, keys }) => ({
    kind,
    shared: keys.filter((key) => key in value).length,
  })).sort((a, b) => b.shared - a.shared);
  return best?.shared ? best.kind : undefined;
}

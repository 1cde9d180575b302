import { join } from "node:path";
import pLimit from "p-limit";
import { $ } from "zx";
import { checkout } from "../../src/checkout.ts";

export const PROGRAMS = {
  postroom: join(checkout, "packages/cli/dist/bin.js"),
  "./dev": join(checkout, "demo/src/main.ts"),
};

/** A program's name where a shell would run it, which leaves out the release in `helm install postroom`. */
const CALL = /(?:^|[;&|('] *|-- |\b[A-Z_]+=\S+ )(postroom|\.\/dev) +([^\n;&|)]*)/gm;

const atOnce = pLimit(2);
const helps = new Map();

function helpFor([program, ...path]) {
  const key = [program, ...path].join(" ");
  const run = () => $({ quiet: true })`${process.execPath} ${PROGRAMS[program]} ${path} --help`.text();
  if (!helps.has(key)) helps.set(key, atOnce(run));
  return helps.get(key);
}

/** The subcommands and flags in a script that the real help does not know. */
export async function unknownUsage(script) {
  const bare = script
    .replace(/\\\n/g, " ")
    .replace(/(^| )#.*/gm, "")
    .replace(/^ +/gm, "");
  const problems = await Promise.all(
    bare.matchAll(CALL).map(([, program, rest]) => {
      const words = rest.replace(/"[^"]*"|'[^']*'/g, "…").split(/[\s[\]]+/);
      return check(program === "./dev" && words[0] === "postroom" ? words : [program, ...words]);
    }),
  );
  return problems.flat();
}

async function check([program, ...words]) {
  const path = [program];
  let help = await helpFor(path);
  while (/^Usage: .*[[<]command[\]>]/m.test(help) && /^[a-z][a-z-]*$/.test(words[0] ?? "")) {
    // Some mail commands have two words.
    const listed = help.match(/(?<=^ {2})[a-z][a-z-]*( [a-z]+)?(?= )/gm).map((name) => name.split(" "));
    const name = listed.find((parts) => parts.every((part, index) => part === words[index]));
    if (!name) return [[...path, words[0]].join(" ")];
    path.push(...words.splice(0, name.length));
    help = await helpFor(path);
  }
  const flags = words.flatMap((word) => word.match(/^--[a-z][a-z-]*/) ?? []);
  const isListed = (flag) => flag === "--help" || new RegExp(`^ +(-\\w, )?${flag}(?![a-z-])`, "m").test(help);
  return flags.filter((flag) => !isListed(flag)).map((flag) => `${path.join(" ")} ${flag}`);
}

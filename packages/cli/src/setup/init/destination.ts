import type { Finding } from "../finding.ts";
import type { Variables } from "../secrets.ts";
import type { ChosenModel } from "./model.ts";

/** All that `init` has learnt. */
export interface Setup {
  account: Variables;
  model: ChosenModel;
  policy: string;
}

/** Where a set-up goes: a state folder, or Kubernetes manifests. */
export interface Destination {
  paths: string[];
  /** The text for each of `paths`. */
  texts(setup: Setup): string[];
  /** What will keep the set-up from working there. */
  warnings(setup: Setup): Finding[];
  /** The commands that start the agent. */
  nextSteps: string[];
}

/** Quotes a word of a command that is shown for pasting into a shell. */
export function shellWord(word: string): string {
  return /^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}

import { messageOf } from "@postroom/core/errors";
import { MAX_POLICY_LENGTH, type Policy, parsePolicy, policyFrom } from "@postroom/core/policy";
import { fileVersion } from "@postroom/ledger/folder";
import { readText } from "@postroom/ledger/text-file";
import type { Health } from "./health.ts";
import type { Log } from "./log.ts";

/** The policy file as it is now, or as it last was when it made sense. */
export class LivePolicy {
  readonly #path: string;
  readonly #health: Health;
  readonly #log: Log;
  #version: string | undefined;
  #policy: Policy;

  /** Throws if the file is broken, or is absent though `required`. */
  constructor(file: { path: string; required: boolean }, health: Health, log: Log) {
    this.#path = file.path;
    this.#health = health;
    this.#log = log;
    this.#version = fileVersion(this.#path);
    const absent = this.#version === undefined;
    if (absent && file.required) throw new Error(`The policy file ${file.path} does not exist.`);
    this.#policy = absent ? policyFrom({}) : parsePolicy(this.#read(), file.path);
  }

  /** The same object until the file changes. */
  get current(): Policy {
    const version = fileVersion(this.#path);
    if (version !== this.#version) {
      this.#version = version;
      this.#reload();
    }
    return this.#policy;
  }

  #reload(): void {
    try {
      const text = this.#read();
      // An editor empties the file before it writes. Read as a policy, that would send every contact to the digest.
      if (!text.trim()) throw new Error(`${this.#path} is empty. Write {} if you mean the default policy.`);
      this.#policy = parsePolicy(text, this.#path);
      this.#health.recover("policy");
      this.#log.info({ event: "policy-changed" });
    } catch (error) {
      this.#health.fail("policy", `The policy is broken, so the last good one stays in force. ${messageOf(error)}`);
    }
  }

  #read(): string {
    return readText(this.#path, MAX_POLICY_LENGTH);
  }
}

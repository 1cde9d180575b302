import type { WebhookKey } from "@postroom/core/webhook-settings";
import { HTTPException } from "hono/http-exception";
import { Webhook, WebhookVerificationError } from "standardwebhooks";

/** Standard Webhooks asks for 24 to 64 random bytes, in base64. */
const SECRET = /^(whsec_)?[A-Za-z0-9+/]{32,}={0,2}$/;

/** Finds the key that signed a request. */
export class Keyring {
  readonly #env: NodeJS.ProcessEnv;
  readonly #onError: (error: unknown) => void;
  readonly #reported = new Set<string>();

  constructor(env: NodeJS.ProcessEnv, onError: (error: unknown) => void) {
    this.#env = env;
    this.#onError = onError;
  }

  signerOf(keys: WebhookKey[], body: Buffer, headers: Record<string, string>): WebhookKey {
    let failure = "No matching signature found";
    for (const key of keys) {
      try {
        const verifier = this.#verifierOf(key);
        verifier?.verify(body, headers, { jsonParse: false });
        if (verifier) return key;
      } catch (error) {
        if (!(error instanceof WebhookVerificationError)) throw error;
        failure = error.message;
      }
    }
    throw new HTTPException(401, { message: `${failure}. Sign the request as Standard Webhooks specifies.` });
  }

  /** A key without a usable secret admits no one and stops no other key. The owner is told once. */
  #verifierOf({ name, secret_env }: WebhookKey): Webhook | undefined {
    const secret = this.#env[secret_env]?.trim() ?? "";
    if (SECRET.test(secret)) {
      const bytes = Buffer.from(secret.replace("whsec_", ""), "base64");
      return new Webhook(bytes, { format: "raw" });
    }
    if (!this.#reported.has(secret_env)) {
      this.#reported.add(secret_env);
      const expected = "whsec_ and at least 24 bytes in base64";
      this.#onError(new Error(`The webhook key ${name} is off, because ${secret_env} does not hold ${expected}.`));
    }
    return undefined;
  }
}

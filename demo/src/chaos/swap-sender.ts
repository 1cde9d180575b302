// Loaded with --import, this gives the agent the naive sender in place of its own. All else runs as shipped.
import { registerHooks } from "node:module";

const SHIPPED = import.meta.resolve("@postroom/mail/sending/outbox");
const NAIVE = import.meta.resolve("./naive-sender.ts");

registerHooks({
  resolve(specifier, context, next) {
    const resolved = next(specifier, context);
    return resolved.url === SHIPPED ? { ...resolved, url: NAIVE } : resolved;
  },
});

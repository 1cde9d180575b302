// What `postroom serve` does, with the options as JSON, so that these tests need no other workspace built.
import { serve } from "../../src/serve.ts";

const stop = new AbortController();
process.once("SIGTERM", () => stop.abort());
await serve(JSON.parse(process.argv[2]), stop.signal).catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
process.exit();

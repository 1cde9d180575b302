import { once } from "node:events";
import { setFlagsFromString } from "node:v8";
import { pino } from "pino";
import { readConfig } from "../config.ts";
import { runOperator } from "../operator.ts";

// The operator mostly waits, so it should collect its garbage early rather than grow its heap.
setFlagsFromString("--optimize-for-size");

const log = pino({
  base: null,
  timestamp: pino.stdTimeFunctions.isoTime,
  formatters: { level: (level) => ({ level }) },
});
try {
  const config = readConfig(process.env);
  log.level = config.logLevel;
  await runOperator(config, log, Promise.race([once(process, "SIGTERM"), once(process, "SIGINT")]));
  process.exit(0);
} catch (error) {
  log.fatal(String(error));
  process.exit(1);
}

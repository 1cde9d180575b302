import { once } from "node:events";
import { pino } from "pino";
import { readConfig } from "../config.ts";
import { runOperator } from "../operator.ts";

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

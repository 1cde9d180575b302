import { defineConfig } from "vitest/config";

// Most tests start a real Pi, which takes seconds on a loaded machine.
export default defineConfig({ test: { testTimeout: 120_000, hookTimeout: 120_000, maxWorkers: 2 } });

import { defineConfig } from "vitest/config";

// Tests start real servers, browsers and Pi, which take seconds on a loaded machine. A timeout only ends a hang.
export default defineConfig({
  test: { testTimeout: 120_000, hookTimeout: 120_000, expect: { poll: { timeout: 45_000 } } },
});

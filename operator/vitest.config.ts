import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    // Several files start an API server each, and two at once only slow each other down.
    fileParallelism: false,
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 45_000, interval: 50 } },
  },
});

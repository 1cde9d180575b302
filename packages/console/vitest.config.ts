import { defineConfig } from "vitest/config";

// A browser takes seconds to start and to draw on a loaded machine.
export default defineConfig({
  test: { testTimeout: 90_000, hookTimeout: 90_000, expect: { poll: { timeout: 30_000 } } },
});

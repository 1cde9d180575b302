import { defineConfig } from "tsdown";

export default defineConfig({
  entry: ["src/bin/operator.ts"],
  platform: "node",
  dts: false,
  deps: { onlyBundle: false },
  copy: ["src/agent/merge-nix-store.sh"],
});

import { defineConfig } from "tsdown";

export default defineConfig({
  entry: ["src/bin.ts", "src/main.ts", "src/commands/*.ts"],
  platform: "node",
  fixedExtension: false,
  dts: false,
  // Libraries are bundled: one file loads several times faster than a tree of small ones.
  deps: { onlyBundle: false },
});

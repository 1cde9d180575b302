import { defineConfig } from "tsdown";

export default defineConfig({
  entry: ["src/bin.ts", "src/main.ts", { "commands/*": "src/commands/*.ts", xin: "../mail/src/xin/bin.ts" }],
  platform: "node",
  fixedExtension: false,
  dts: false,
  // Libraries are bundled: one file loads several times faster than a tree of small ones.
  deps: { onlyBundle: false },
  copy: [{ from: "../../agent/dist/catalog", to: "dist" }],
});

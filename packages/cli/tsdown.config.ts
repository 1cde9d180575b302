import { join } from "node:path";
import license from "rollup-plugin-license";
import { defineConfig, type UserConfig } from "tsdown";
import { leanBuiltins } from "./lean-builtins.ts";

const shared: UserConfig = {
  platform: "node",
  fixedExtension: false,
  // Libraries are bundled: one file loads several times faster than a tree of small ones.
  deps: { onlyBundle: false },
};

export default defineConfig([
  {
    ...shared,
    entry: [
      "src/bin.ts",
      "src/main.ts",
      "src/index.ts",
      { "commands/*": "src/commands/*.ts", xin: "../mail/src/xin/bin.ts" },
    ],
    dts: false,
    copy: [
      { from: "../../agent/dist/catalog", to: "dist" },
      { from: "../console/dist/page", to: "dist" },
    ],
    plugins: [
      leanBuiltins(),
      license({ thirdParty: { output: join(import.meta.dirname, "dist/THIRD-PARTY-LICENSES.txt") } }),
    ],
  },
  { ...shared, entry: "src/index.ts", dts: { emitDtsOnly: true, tsconfig: "tsconfig.library.json" } },
]);

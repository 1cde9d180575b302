import { defineConfig } from "tsdown";

// Outfitter copies a profile's `pi/` folder to a temporary place, so the extension must be one file with no imports.
export default defineConfig({
  entry: { "catalog/agents/researcher/pi/extensions/loop/index": "src/loop/extension.ts" },
  platform: "node",
  fixedExtension: false,
  dts: false,
  // An agent that runs from source reads the catalog here at each start of Pi, also during a rebuild.
  clean: false,
  deps: { onlyBundle: ["birpc"] },
  copy: [{ from: "catalog", to: "dist" }],
});

import { readFileSync, writeFileSync } from "node:fs";
import license from "rollup-plugin-license";
import { defineConfig } from "tsdown";

/** In the order of the cascade. */
const STYLES = ["theme", "elements", "frame", "parts", "lists", "message", "charts", "small-screens"];

// Only the page is built here. The server's code is bundled by whichever program mounts it.
export default defineConfig({
  entry: { app: "src/page/main.tsx" },
  outDir: "dist/page",
  platform: "browser",
  target: "es2024",
  minify: true,
  dts: false,
  deps: { alwaysBundle: [/^@postroom\//], onlyBundle: ["preact"] },
  copy: [{ from: "src/page/static/*" }],
  plugins: [license({ thirdParty: { output: "dist/page/THIRD-PARTY-LICENSES.txt" } })],
  onSuccess() {
    const sheets = STYLES.map((name) => readFileSync(`src/page/styles/${name}.css`, "utf8"));
    writeFileSync("dist/page/app.css", sheets.join("\n"));
  },
});

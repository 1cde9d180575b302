import { defineConfig } from "tsdown";

/**
 * What @kubernetes/client-node loads for its generated clients, which the operator does not call (see
 * src/kube/client.ts). Loading it would cost a quarter of the operator's memory. The tests run this bundle.
 */
const UNUSED = /\/undici\/index\.js$|\/client-node\/dist\/gen\/models\/ObjectSerializer\.js$/;
const STAND_IN = `
  function unused() { throw new Error("this part of @kubernetes/client-node is left out of the operator's bundle"); }
  export { unused as Agent, unused as ProxyAgent, unused as fetch, unused as ObjectSerializer };
`;

export default defineConfig({
  entry: ["src/bin/operator.ts"],
  platform: "node",
  dts: false,
  deps: { onlyBundle: false },
  plugins: [{ name: "leave-out-unused", load: { filter: { id: UNUSED }, handler: () => STAND_IN } }],
  // V8 keeps the source text in memory. Names stay, for stack traces.
  minify: { mangle: false },
  copy: ["src/agent/merge-nix-store.sh"],
});

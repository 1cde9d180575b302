import type { Rolldown } from "tsdown";

const PREFIX = "\0lean-builtin:";
const COSTLY = /^node:(buffer|fs|module|os|process|util)$/;

/**
 * Importing one of Node's modules reads every export, and so loads all that it would otherwise load on demand: about
 * fifty internal modules before a command can start. This takes them with `getBuiltinModule`, which reads none.
 */
export function leanBuiltins(): Rolldown.Plugin {
  return {
    name: "lean-builtins",
    resolveId: {
      order: "pre",
      filter: { id: /^node:/ },
      handler(id, importer) {
        // Commander wants child_process only for subcommands that are separate programs, and there are none.
        const unused = id === "node:child_process" && /[\\/]commander[\\/]/.test(importer ?? "");
        if (unused) return `${PREFIX}unused`;
        // The bundler's own runtime needs the real node:module before any of these can run.
        return COSTLY.test(id) && !importer?.startsWith("\0") ? `${PREFIX}${id}` : null;
      },
    },
    load(id) {
      if (!id.startsWith(PREFIX)) return null;
      const name = id.slice(PREFIX.length);
      return name === "unused" ? "export default {};" : `module.exports = process.getBuiltinModule("${name}");`;
    },
  };
}

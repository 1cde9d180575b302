#!/usr/bin/env node
// Everything here must load on an old Node too, or its user gets a syntax error instead of the message.

const OLDEST_NODE = 24;

if (Number.parseInt(process.versions.node, 10) < OLDEST_NODE) {
  console.error(`postroom: Node ${OLDEST_NODE} or later is needed, and this is Node ${process.versions.node}.`);
  process.exitCode = 1;
} else {
  process.getBuiltinModule("node:module").enableCompileCache();
  void import("./main.ts");
}

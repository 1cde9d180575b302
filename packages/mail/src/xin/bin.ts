#!/usr/bin/env node
import { runXinProgram } from "./program.ts";

await runXinProgram(process.argv.slice(2));

import type { Command } from "commander";
import { run } from "../run.ts";
import { provideChromium } from "../tools/chromium.ts";
import { provideControlPlane } from "../tools/control-plane.ts";
import { provideCyrus } from "../tools/cyrus.ts";
import { provideNix } from "../tools/nix.ts";

export function define(command: Command): void {
  command.action(async () => {
    await provideControlPlane();
    await provideCyrus();
    await provideNix();
    await provideChromium();
    await run("pnpm", ["--silent", "lint"], { stdout: true });
    await run("pnpm", ["--silent", "turbo", "run", "types", "--output-logs=errors-only"], { stdout: true });
    await run("pnpm", ["--silent", "turbo", "run", "test", "--concurrency=2", "--continue"], { stdout: true });
  });
}

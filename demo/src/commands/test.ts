import type { Command } from "commander";
import { run } from "../run.ts";
import { provideChromium } from "../tools/chromium.ts";
import { provideControlPlane } from "../tools/control-plane.ts";
import { provideCyrus } from "../tools/cyrus.ts";
import { provideNix } from "../tools/nix.ts";

const pnpm = (...args: string[]) => run("pnpm", ["--silent", ...args], { stdout: true });

export function define(command: Command): void {
  command
    .argument("[workspace]", "run only this workspace's tests, such as @postroom/mail")
    .argument("[arguments...]", "further arguments for vitest")
    .passThroughOptions()
    .action(async (workspace: string | undefined, args: string[]) => {
      await provideControlPlane();
      await provideCyrus();
      await provideNix();
      await provideChromium();
      if (workspace) {
        await pnpm("turbo", "run", "build", `--filter=${workspace}`, "--output-logs=errors-only");
        await pnpm("--filter", workspace, "test", ...args);
        return;
      }
      await pnpm("lint");
      await pnpm("turbo", "run", "types", "build", "--output-logs=errors-only");
      await pnpm("turbo", "test", "--concurrency=2", "--continue", "--output-logs=new-only");
    });
}

import { provideFromDebian } from "./debian.ts";

/** Puts an image registry on PATH, for the test of `--cluster kubeconfig`. */
export async function provideRegistry(): Promise<void> {
  await provideFromDebian("registry", {
    packages: ["docker-registry"],
    programs: { "docker-registry": "usr/bin/docker-registry" },
  });
}

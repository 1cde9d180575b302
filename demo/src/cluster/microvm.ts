import { accessSync, constants } from "node:fs";
import { join } from "node:path";
import { checkout, devFolder } from "../checkout.ts";
import type { BuilderFor } from "../images/builders.ts";
import { buildImages } from "../images/catalog.ts";
import { HOST_PLATFORM } from "../images/image.ts";
import { isOnPath, sh } from "../shell.ts";
import { provideKubernetesClients } from "../tools/control-plane.ts";
import type { Cluster } from "./cluster.ts";
import { Guest } from "./guest.ts";
import { kubectlFor } from "./kubectl.ts";

/** What QEMU's user network calls the host's loopback. */
const HOST_ADDRESS = "10.0.2.2";

/** A checkout has one guest, because the guest has one port. */
export const guest = new Guest(join(devFolder, "microvm"));

export function requireMicrovm(): void {
  const missing = [...(isOnPath("nix") ? [] : ["Nix"]), ...(hasKvm() ? [] : ["Linux with access to /dev/kvm"])];
  if (missing.length > 0) {
    throw new Error(
      `the microVM needs ${missing.join(", and ")}. ` +
        "Without that, use `./dev demo` on Debian, or `./dev demo --cluster kubeconfig` anywhere.",
    );
  }
}

function hasKvm(): boolean {
  try {
    accessSync("/dev/kvm", constants.R_OK | constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/** Boots the guest unless it is running, and waits for k3s. Returns whether it had to boot. */
export async function bringUp(): Promise<boolean> {
  await provideKubernetesClients();
  if (await guest.isRunning()) {
    return false;
  }
  const flakes = ["--extra-experimental-features", "nix-command flakes"];
  const runner = join(devFolder, "microvm-runner");
  await sh({ cwd: checkout })`nix ${flakes} build --no-write-lock-file --out-link ${runner} ${".#microvm"}`;
  const kubectl = kubectlFor(guest.kubeconfig);
  await guest.start(join(runner, "bin/microvm-run"), async () => {
    await kubectl.run("wait", "nodes", "--all", "--for=condition=Ready", "--timeout=10s");
    await kubectl.run("get", "storageclass/local-path");
  });
  return true;
}

/** k3s in a microVM. One that `./dev microvm up` started is used and left running; otherwise the run has its own. */
export async function startMicrovmCluster(builderFor: BuilderFor): Promise<Cluster> {
  const builder = await builderFor(HOST_PLATFORM);
  const booted = await bringUp();
  return {
    kubeconfig: guest.kubeconfig,
    shared: !booted,
    hostName: HOST_ADDRESS,
    provideImages: (names) => buildImages(names, builder, (image) => guest.import(image.archive).then(() => image)),
    logs: async () => ({ "console.log": await guest.console() }),
    [Symbol.asyncDispose]: async () => (booted ? guest.stop() : undefined),
  };
}

import { existsSync } from "node:fs";
import { chmod, readdir } from "node:fs/promises";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { $, quote } from "zx";
import { checkout } from "../src/checkout.ts";
import { Guest } from "../src/cluster/guest.ts";
import { isOnPath } from "../src/shell.ts";
import { Hopeless } from "../src/wait.ts";
import { folderWith } from "./support/folder.ts";

vi.setConfig({ testTimeout: 60_000 });

describe("the host's side, with a stand-in for the guest", () => {
  const FAKE_GUEST = `exec ${quote(process.execPath)} ${quote(join(import.meta.dirname, "support/fake-guest.ts"))}`;

  async function guestRunning(script: string) {
    const folder = await folderWith({ runner: `#!/bin/bash\n${script}`, good: "image", bad: "junk" });
    await chmod(join(folder, "runner"), 0o755);
    const guest = new Guest(join(folder, "vm"));
    onTestFinished(() => guest.stop());
    return { folder, guest, start: (ready = async () => {}) => guest.start(join(folder, "runner"), ready) };
  }

  test("boots, imports, reports a refused image, and leaves no disk behind", async () => {
    const { folder, guest, start } = await guestRunning(FAKE_GUEST);
    expect(await guest.isRunning()).toBe(false);
    await start();
    expect(await new Guest(join(folder, "vm")).isRunning()).toBe(true);

    await guest.import(join(folder, "good"));
    await expect(guest.import(join(folder, "bad"))).rejects.toThrow("invalid tar header");

    await guest.stop();
    expect(existsSync(join(folder, "vm"))).toBe(false);
  });

  test("shows the console when the guest ends while booting", async () => {
    const { start } = await guestRunning("echo 'Could not set up host forwarding rule'; exit 1");
    await expect(start()).rejects.toThrow("Could not set up host forwarding rule");
  });

  test("stops a guest whose k3s never gets ready", async () => {
    const { guest, start } = await guestRunning(FAKE_GUEST);
    await expect(start(() => Promise.reject(new Hopeless("no node")))).rejects.toThrow("no node");
    expect(await guest.isRunning()).toBe(false);
  });
});

// Neither nixpkgs nor the module system is fetched, so these see our own values and not whether NixOS takes them.
describe.skipIf(!isOnPath("nix-instantiate"))("the Nix files, with stand-ins for their inputs", () => {
  async function evaluate(expression: string) {
    const flags = ["--eval", "--strict", "--json", "--store", "dummy://", "--readonly-mode"];
    return $({ cwd: checkout, quiet: true })`nix-instantiate ${flags} --expr ${expression}`.json();
  }

  test("the guest opens ports on loopback alone, and uses the paths that the host does", async () => {
    const { microvm, services, systemd } = await evaluate(`import ./demo/microvm.nix {
      config.services.k3s.package = "k3s";
      lib.trivial.release = "0";
    }`);
    const [{ host, guest }, ...otherPorts] = microvm.forwardPorts;
    const [{ source, mountPoint }] = microvm.shares;

    expect([host.address, host.port, otherPorts]).toEqual(["127.0.0.1", guest.port, []]);
    expect(services.k3s.extraFlags).toContain(`--https-listen-port=${guest.port}`);
    expect(services.k3s.extraFlags).toContain(`--write-kubeconfig=${mountPoint}/kubeconfig`);
    expect(new Guest("vm").kubeconfig).toBe(`vm/${source}/kubeconfig`);
    await $`bash -n -c ${systemd.services["import-images"].script}`;
  });

  test("the flake offers the guest's runner for both processors", async () => {
    const { packages } = await evaluate(`(import ./flake.nix).outputs {
      microvm.nixosModules.microvm = { };
      nixpkgs.lib = {
        genAttrs = names: f: builtins.listToAttrs (map (name: { inherit name; value = f name; }) names);
        nixosSystem = { system, modules }: { config.microvm.declaredRunner = [ system (toString (builtins.elemAt modules 1)) ]; };
      };
    }`);
    for (const system of ["x86_64-linux", "aarch64-linux"]) {
      expect(packages[system].microvm).toEqual([system, join(checkout, "demo/microvm.nix")]);
    }
  });

  test("devenv has demo:m1, and a task for every command", async () => {
    const tasks = await evaluate(`(import ./devenv.nix {
      config.devenv.root = "/checkout";
      lib.removeSuffix = suffix: builtins.replaceStrings [ suffix ] [ "" ];
      pkgs = { };
    }).tasks`);
    expect(tasks["demo:m1"].exec).toContain("./dev demo --cluster microvm");
    for (const file of await readdir(join(checkout, "demo/src/commands"))) {
      const command = file.replace(".ts", "");
      expect(tasks[`dev:${command}`].exec).toContain(`./dev ${command} `);
    }
  });
});

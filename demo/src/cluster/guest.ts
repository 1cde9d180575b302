import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { copyFile, mkdir, open, readFile, rename, rm } from "node:fs/promises";
import { connect, type Socket } from "node:net";
import { join } from "node:path";
import { lastLines } from "../cause.ts";
import { Hopeless, waitFor } from "../wait.ts";

const BOOT_SECONDS = 300;

/** The QEMU guest that demo/microvm.nix describes. Its disk, its socket and the folder it shares are in `folder`. */
export class Guest {
  readonly kubeconfig: string;
  readonly #folder: string;
  readonly #exchange: string;

  constructor(folder: string) {
    this.#folder = folder;
    this.#exchange = join(folder, "exchange");
    this.kubeconfig = join(this.#exchange, "kubeconfig");
  }

  async isRunning(): Promise<boolean> {
    return (await this.#control())?.destroy() !== undefined;
  }

  /** Boots from an empty disk. If `ready` never passes, the guest is stopped again. */
  async start(runner: string, ready: () => Promise<void>): Promise<void> {
    await rm(this.#folder, { recursive: true, force: true });
    await mkdir(this.#exchange, { recursive: true, mode: 0o700 });
    await using log = await open(join(this.#folder, "console.log"), "w");
    const qemu = spawn(runner, { cwd: this.#folder, detached: true, stdio: ["ignore", log.fd, log.fd] });
    await once(qemu, "spawn");
    qemu.unref();

    const booted = async () => {
      if (qemu.exitCode !== null || qemu.signalCode !== null) {
        throw new Hopeless(`the microVM ended:\n${lastLines(await this.console(), 15)}`);
      }
      if (!existsSync(this.kubeconfig)) {
        throw new Error(`it has written no kubeconfig. Its console ends:\n${lastLines(await this.console(), 15)}`);
      }
      await ready();
    };
    try {
      await waitFor("k3s", booted, { seconds: BOOT_SECONDS });
    } catch (error) {
      qemu.kill();
      await this.stop();
      throw error;
    }
  }

  /** Hands an image archive to the guest, and waits for its answer. */
  async import(archive: string): Promise<void> {
    const handed = join(this.#exchange, `${randomUUID()}.tar`);
    // The guest takes any `.tar` that it sees, so it must not see half of one.
    await copyFile(archive, `${handed}.part`);
    await rename(`${handed}.part`, handed);
    await waitFor(`k3s to import ${archive}`, async () => {
      if (existsSync(`${handed}.failed`)) {
        throw new Hopeless(`k3s did not import ${archive}: ${await readFile(`${handed}.failed`, "utf8")}`);
      }
      await rm(`${handed}.imported`);
    });
  }

  console(): Promise<string> {
    return readFile(join(this.#folder, "console.log"), "utf8");
  }

  /** Powers off, and deletes the disk with the copy of `.pi` on it. */
  async stop(): Promise<void> {
    const control = await this.#control();
    if (control) {
      const closed = new Promise((resolve) => control.on("close", resolve));
      // QEMU may exit, and reset the connection, before it answers.
      control.on("error", () => {}).resume();
      control.write('{"execute":"qmp_capabilities"}\n{"execute":"quit"}\n');
      await closed;
    }
    await rm(this.#folder, { recursive: true, force: true });
  }

  /** QEMU's machine protocol. Unlike a saved process id, a socket that answers cannot be some other program's. */
  async #control(): Promise<Socket | undefined> {
    const socket = connect(join(this.#folder, "control.socket"));
    return once(socket, "connect").then(
      () => socket,
      () => undefined,
    );
  }
}

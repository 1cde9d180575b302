import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { DEMO_USER, type MailServerKind, RESEARCHER } from "@postroom/testkit/mail-server";
import type { ClusterChoice } from "../cluster/providers.ts";
import { isOnPath } from "../shell.ts";
import { STRANGER } from "./mail-desk.ts";
import type { Accounts } from "./manifests.ts";
import { listPiFolder, NO_PI_FOLDER, type PiFolder } from "./pi-folder.ts";
import { credentialsIn, type PiSettings, readPiSettings } from "./pi-settings.ts";

export interface DemoOptions extends ClusterChoice {
  mail?: MailServerKind;
  model?: "scripted" | "pi";
  piDir?: string;
  keep?: boolean;
}

/** Everything that is settled before the cluster starts, so that a bad flag or file costs no time. */
export interface Plan {
  mail: MailServerKind;
  model: "scripted" | "pi";
  pi: PiFolder;
  piSettings: PiSettings;
  plantedKey: string;
  /** The planted key, and the real keys and tokens in `.pi`. */
  credentials: string[];
  accounts: Accounts;
}

export async function planFor(options: DemoOptions, home = homedir()): Promise<Plan> {
  const piPath = piPathFor(options, home);
  if (options.model === "pi" && !piPath) {
    const why = options.cluster === "kubeconfig" ? "none is copied to your cluster unasked" : "there is no ~/.pi";
    throw new Error(`--model pi needs Pi's folder, and ${why}: name one with --pi-dir`);
  }
  // Naming the home folder by mistake would put all of it on the volume.
  if (piPath && existsSync(join(piPath, ".pi")) && !existsSync(join(piPath, "agent"))) {
    throw new Error(`${piPath} holds a .pi folder, and is not one: give --pi-dir ${join(piPath, ".pi")}`);
  }
  const pi = piPath ? await listPiFolder(piPath) : NO_PI_FOLDER;
  if (pi.entries.some(({ name }) => name === "auth.json") && !pi.entries.some(({ name }) => name === "agent")) {
    throw new Error(`${piPath} looks like the agent folder inside .pi: name its parent with --pi-dir`);
  }
  const piSettings = await readPiSettings(pi);
  const random = () => randomBytes(18).toString("hex");
  const plantedKey = `sk-planted-${random()}`;
  return {
    // Only the local cluster is made to work without a registry to pull Stalwart from.
    mail: options.mail ?? (options.cluster !== "local" || isOnPath("stalwart") ? "stalwart" : "cyrus"),
    model: options.model ?? (piPath ? "pi" : "scripted"),
    pi,
    piSettings,
    plantedKey,
    credentials: [plantedKey, ...credentialsIn(piSettings)],
    accounts: Object.fromEntries([RESEARCHER, DEMO_USER, STRANGER].map((address) => [address, random()])),
  };
}

function piPathFor({ piDir, cluster }: DemoOptions, home: string): string | undefined {
  if (piDir !== undefined) {
    if (piDir === "") {
      throw new Error("--pi-dir is empty: it names Pi's folder, usually ~/.pi");
    }
    // A shell leaves the tilde in `--pi-dir=~/.pi` as it is.
    return resolve(piDir.replace(/^~(?=\/|$)/, () => home));
  }
  const usual = join(home, ".pi");
  return cluster !== "kubeconfig" && existsSync(usual) ? usual : undefined;
}

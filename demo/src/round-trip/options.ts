import { MAIL_SERVER_KINDS } from "@postroom/testkit/mail-servers";
import { type Command, Option } from "commander";
import { CLUSTER_KINDS } from "../cluster/providers.ts";

const choice = (flags: string, text: string, choices: readonly string[]) => new Option(flags, text).choices(choices);

/** The flags that `demo` and `graduate` share. */
export function addDemoOptions(command: Command): Command {
  return command
    .addOption(choice("--cluster <kind>", "where to run", CLUSTER_KINDS).default("local"))
    .addOption(choice("--mail <server>", "Stalwart if it can be had, else Cyrus", MAIL_SERVER_KINDS))
    .addOption(choice("--model <model>", "a scripted model, or the one that .pi names", ["scripted", "pi"]))
    .option("--pi-dir <folder>", "Pi's folder, to copy onto the agent's volume (default: ~/.pi, none with kubeconfig)")
    .option("--context <name>", "kubeconfig: the context to run in")
    .option("--registry <host[/path]>", "kubeconfig: where to push images, and where the nodes pull them")
    .addOption(choice("--builder <program>", "kubeconfig, microvm: what builds the images", ["buildah", "docker"]));
}

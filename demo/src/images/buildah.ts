import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { quote } from "zx";
import { isOnPath } from "../shell.ts";
import { provideImageBuilders } from "../tools/image-builders.ts";
import { debianBase } from "./debian-base.ts";
import { type Builder, buildFlags, HOST_PLATFORM, type Image, referenceIn } from "./image.ts";
import { isLoopbackRegistry } from "./registry.ts";
import { runInScratch } from "./scratch.ts";

/** Builds with buildah, as root, for this machine's processor. On Debian it needs no registry and no daemon. */
export async function buildah(): Promise<Builder> {
  const onDebian = existsSync("/etc/debian_version");
  const setUp = onDebian ? exposeLibraries(await provideImageBuilders()) : "";
  if (!isOnPath("buildah")) {
    throw new Error("buildah is not on PATH: install it, or pass --builder docker");
  }
  const load = (image: Image) => ["pull", "--quiet", `docker-archive:${image.archive}`];
  let base: Promise<Image> | undefined;
  const builder: Builder = {
    platform: HOST_PLATFORM,
    async base() {
      base ??= onDebian ? debianBase(builder) : undefined;
      return base;
    },
    build: (build) =>
      runBuildah(setUp, [
        ...Object.values(build.parents).map(load),
        ["build", "--isolation=chroot", "--format=docker", ...buildFlags(build)],
        ["push", "--quiet", build.reference, `docker-archive:${build.archive}:${build.reference}`],
      ]),
    // In one go, because buildah then knows that the layer they share is compressed and uploaded already.
    push(images, registry) {
      const flags = ["--quiet", `--tls-verify=${!isLoopbackRegistry(`${registry}/`)}`, ...loginFlags()];
      const push = (image: Image) => ["push", ...flags, image.reference, `docker://${referenceIn(registry, image)}`];
      return runBuildah(setUp, [...images.map(load), ...images.map(push)]);
    },
  };
  return builder;
}

/** Root would not find the user's `buildah login` or `docker login`. */
function loginFlags(): string[] {
  const { REGISTRY_AUTH_FILE, XDG_RUNTIME_DIR } = process.env;
  const candidates = [
    REGISTRY_AUTH_FILE,
    XDG_RUNTIME_DIR && join(XDG_RUNTIME_DIR, "containers/auth.json"),
    join(homedir(), ".docker/config.json"),
  ];
  const file = candidates.find((path) => path && existsSync(path));
  return file ? [`--authfile=${file}`] : [];
}

/** For each RUN, buildah starts itself again with an empty environment, so its libraries must be in the usual place. */
function exposeLibraries(unpacked: string): string {
  return `
    ln -s ${quote(unpacked)} "$scratch/unpacked"
    layers=/usr/lib
    for folder in "$scratch"/unpacked/{usr/lib,lib}; do [ ! -d "$folder" ] || layers+=:$folder; done
    mount -t overlay -o "lowerdir=$layers" overlay /usr/lib`;
}

/** No build uses a container network, but buildah would still leave lock files for one in /etc/cni or /run/lock. */
const PRIVATE_NETWORK_FILES = `
  export CONTAINERS_CONF=$scratch/containers.conf
  printf '[network]\\nnetwork_config_dir = "%s"\\n' "$scratch/networks" > "$CONTAINERS_CONF"
  [ ! -d /run/lock ] || mount -t tmpfs tmpfs /run/lock`;

function runBuildah(setUp: string, commands: string[][]): Promise<void> {
  const storage = '--root "$scratch/images" --runroot "$scratch/run" --storage-driver overlay';
  // An unpacked buildah has no policy file under /etc.
  const policy = `echo '{"default":[{"type":"insecureAcceptAnything"}]}' > "$scratch/policy.json"`;
  const lines = commands.map(
    ([verb, ...args]) =>
      `buildah ${storage} ${verb} --signature-policy "$scratch/policy.json" ${args.map(quote).join(" ")}`,
  );
  return runInScratch([setUp, PRIVATE_NETWORK_FILES, policy, ...lines].join("\n"));
}

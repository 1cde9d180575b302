import { copyFile, mkdir, writeFile } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { quote } from "zx";
import { sh } from "../shell.ts";
import { type Builder, type Image, imageFrom } from "./image.ts";
import { runInScratch } from "./scratch.ts";

const CONTAINERFILE = `FROM scratch
ADD debian.tar /
COPY node /opt/node
ENV PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin
RUN ln -s /opt/node/bin/node /usr/local/bin/node && useradd --uid 1000 --create-home node
# The local cluster also uses this image to hold each pod's namespaces open.
CMD ["sleep", "infinity"]
`;

const BOOTSTRAP = [
  "--mode=root",
  "--variant=apt",
  "--include=ca-certificates,git",
  "--format=tar",
  '--customize-hook=cd "$1" && rm -rf etc/hostname etc/resolv.conf usr/share/locale/*',
  "bookworm",
];

/** A stand-in for the official Node image that needs no registry: Debian 12, git, and the Node that runs this. */
export function debianBase(builder: Builder): Promise<Image> {
  const stage = async (context: string) => {
    const tarball = join(context, "debian.tar");
    // Made first, so that it stays the user's file.
    await writeFile(tarball, "");
    await runInScratch(`mmdebstrap ${[...BOOTSTRAP, tarball].map(quote).join(" ")}`);
    await copyNode(join(context, "node"));
  };
  const fingerprint = JSON.stringify([BOOTSTRAP, process.version]);
  return imageFrom({ name: "base", containerfile: CONTAINERFILE, parents: {}, fingerprint, stage }, builder);
}

/** conda-forge's Node looks for its libraries in `../lib`. */
async function copyNode(target: string): Promise<void> {
  const prefix = dirname(dirname(process.execPath));
  const linked = (await sh`ldd ${process.execPath}`).stdout.matchAll(/=> (.+) \(0x/g);
  const libraries = [...linked].map(([, path = ""]) => resolve(path)).filter((path) => path.startsWith(`${prefix}/`));
  await mkdir(join(target, "bin"), { recursive: true });
  await mkdir(join(target, "lib"));
  await copyFile(process.execPath, join(target, "bin/node"));
  await Promise.all(libraries.map((library) => copyFile(library, join(target, "lib", basename(library)))));
}

import { chmod, copyFile, readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { which } from "zx";
import { build } from "../build.ts";
import { checkout } from "../checkout.ts";
import { workspaceContext } from "./context.ts";
import { type Builder, HOST_PLATFORM, type Image, imageFrom } from "./image.ts";

/** Each image's Containerfile, and the workspace that is its context. */
export const IMAGES = {
  operator: { workspace: "operator", containerfile: "operator/Containerfile" },
  agent: { workspace: "packages/cli", containerfile: "agent/Containerfile" },
  cyrus: { workspace: "packages/testkit", containerfile: "packages/testkit/images/cyrus.Containerfile" },
  stalwart: { workspace: "packages/testkit", containerfile: "packages/testkit/images/stalwart.Containerfile" },
  model: { workspace: "packages/testkit", containerfile: "packages/testkit/images/model.Containerfile" },
};

export type ImageName = keyof typeof IMAGES;

/** Builds the images side by side. `deliver` takes each to the cluster, and returns it under the name it has there. */
export async function buildImages<Name extends ImageName>(
  names: Name[],
  builder: Builder,
  deliver: (image: Image) => Promise<Image>,
): Promise<Record<Name, Image>> {
  await build(...new Set(names.map((name) => `./${IMAGES[name].workspace}`)));
  const entries = names.map(async (name) => [name, await deliver(await buildImage(name, builder))]);
  // When one fails, the others still finish, so that none is left writing while the run cleans up.
  await Promise.allSettled(entries);
  return Object.fromEntries(await Promise.all(entries));
}

async function buildImage(name: ImageName, builder: Builder): Promise<Image> {
  const { workspace } = IMAGES[name];
  const containerfile = await readFile(join(checkout, IMAGES[name].containerfile), "utf8");
  const base = await builder.base();
  const program = name === "stalwart" ? await stalwartProgram(builder) : undefined;
  const parents = { ...(base && { BASE: base }), ...(program && { STALWART: program }) };
  return imageFrom({ name, containerfile, parents, ...(await workspaceContext(workspace, containerfile)) }, builder);
}

/** Stands in for Stalwart's official image, if there is a `stalwart` on PATH that the cluster's nodes can run. */
async function stalwartProgram(builder: Builder): Promise<Image | undefined> {
  const program = await which("stalwart", { nothrow: true });
  if (!program || process.platform !== "linux" || builder.platform !== HOST_PLATFORM) {
    return undefined;
  }
  const { size, mtimeMs } = await stat(program);
  const stage = async (context: string) => {
    await copyFile(program, join(context, "stalwart"));
    await chmod(join(context, "stalwart"), 0o755);
  };
  const containerfile = "FROM scratch\nCOPY stalwart /usr/local/bin/stalwart\n";
  const fingerprint = JSON.stringify([program, size, mtimeMs]);
  return imageFrom({ name: "stalwart-program", containerfile, parents: {}, fingerprint, stage }, builder);
}

import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { glob, mkdir, rename, rm, stat, utimes, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { causeOf } from "../cause.ts";
import { devFolder } from "../checkout.ts";
import { temporaryFolder } from "../temporary-folder.ts";
import { describeArchive } from "./archive.ts";

const CACHE = join(devFolder, "images");

/** An outdated archive is kept this long after its last use, because another run may still be reading it. */
const KEEP_OUTDATED_MS = 30 * 60_000;

export interface Image {
  /** What a pod names. The tag is a hash of the image's inputs. */
  reference: string;
  /** The image ID: the digest of its configuration, which covers every layer. */
  digest: string;
  layers: string[];
  /** The image as an uncompressed `docker save` archive. */
  archive: string;
  /** False if it came from the cache. */
  built: boolean;
}

export interface Recipe {
  name: string;
  containerfile: string;
  /** Images that the Containerfile starts from, by the name of their ARG. */
  parents: Record<string, Image>;
  /** Changes whenever `stage` would write something else. */
  fingerprint: string;
  /** Fills the build context. */
  stage(context: string): Promise<void>;
}

export interface Build {
  context: string;
  parents: Record<string, Image>;
  reference: string;
  /** An empty file, for the result. */
  archive: string;
}

export interface Builder {
  /** Such as `linux/arm64`. */
  platform: string;
  /** The image for every Containerfile's `ARG BASE`. Without one, they start from the official Node image. */
  base(): Promise<Image | undefined>;
  build(build: Build): Promise<void>;
  push(images: Image[], registry: string): Promise<void>;
}

/** The platform of images that run on this machine's processor. */
export const HOST_PLATFORM = `linux/${process.arch === "x64" ? "amd64" : process.arch}`;

/** Builds an image, unless one with the same inputs is in the cache. */
export async function imageFrom(recipe: Recipe, builder: Builder, cache = CACHE): Promise<Image> {
  const parents = Object.values(recipe.parents).map((parent) => parent.digest);
  const inputs = JSON.stringify([builder.platform, recipe.containerfile, parents, recipe.fingerprint]);
  const tag = createHash("sha256").update(inputs).digest("hex").slice(0, 16);
  const reference = `localhost/postroom-${recipe.name}:${tag}`;
  const archive = join(cache, `${recipe.name}.${tag}.tar`);

  const built = !existsSync(archive);
  if (built) {
    console.error(`dev: building the ${recipe.name} image`);
    await buildArchive(recipe, builder, reference, archive);
    await removeOutdated(cache, recipe.name);
  }
  await utimes(archive, new Date(), new Date());
  return { reference, ...(await describeArchive(archive)), archive, built };
}

async function buildArchive(recipe: Recipe, builder: Builder, reference: string, archive: string): Promise<void> {
  await mkdir(dirname(archive), { recursive: true });
  await using work = await temporaryFolder(join(dirname(archive), "build-"));
  try {
    const context = join(work.path, "context");
    const partial = join(work.path, "image.tar");
    await mkdir(context);
    await recipe.stage(context);
    await writeFile(join(context, "Containerfile"), recipe.containerfile);
    await writeFile(partial, "");
    await builder.build({ context, parents: recipe.parents, reference, archive: partial });
    await rename(partial, archive);
  } catch (error) {
    throw new Error(`the ${recipe.name} image did not build: ${causeOf(error)}`);
  }
}

async function removeOutdated(cache: string, name: string): Promise<void> {
  for await (const file of glob(`${name}.*.tar`, { cwd: cache })) {
    if (Date.now() - (await stat(join(cache, file))).mtimeMs > KEEP_OUTDATED_MS) {
      await rm(join(cache, file), { force: true });
    }
  }
}

/** What an image is called once it has been pushed. */
export function referenceIn(registry: string, image: Image): string {
  return `${registry}/${basename(image.reference)}`;
}

/** The flags that buildah and docker both take for a build. */
export function buildFlags({ context, parents, reference }: Build): string[] {
  const args = Object.entries(parents).map(([arg, parent]) => `--build-arg=${arg}=${parent.reference}`);
  return [...args, `--file=${join(context, "Containerfile")}`, `--tag=${reference}`, context];
}

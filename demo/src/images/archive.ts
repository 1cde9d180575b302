// Every archive holds the base image's layer, which is most of its size. These read each layer once.
import { createHash } from "node:crypto";
import { once } from "node:events";
import { createReadStream } from "node:fs";
import { PassThrough, Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { createGunzip } from "node:zlib";
import { extract, type Pack, pack } from "tar-stream";
import { sh } from "../shell.ts";
import type { Image } from "./image.ts";

interface Blob {
  digest: string;
  size: number;
  content: AsyncIterable<Buffer>;
}

const GZIP_MAGIC = Buffer.from([0x1f, 0x8b]);

const digestIn = (name: string) => `sha256:${name.match(/[0-9a-f]{64}/)}`;

/** The image's ID, and the digests of its layers from the bottom up. */
export async function describeArchive(archive: string): Promise<Pick<Image, "digest" | "layers">> {
  const manifest = await sh`tar -xOf ${archive} manifest.json`;
  const [{ Config, Layers }] = manifest.json<[{ Config: string; Layers: string[] }]>();
  return { digest: digestIn(Config), layers: Layers.map(digestIn) };
}

/** The configuration and the layers. Content that the caller leaves unread is passed over. */
async function* blobsOf(image: Image): AsyncIterable<Blob> {
  const entries = extract();
  const file = createReadStream(image.archive, { highWaterMark: 2 ** 20 });
  file.on("error", (error) => entries.destroy(error)).pipe(entries);
  try {
    for await (const entry of entries) {
      const { name, size = 0, type } = entry.header;
      const digest = digestIn(name);
      if (type === "file" && [image.digest, ...image.layers].includes(digest)) {
        yield { digest, size, content: entry as AsyncIterable<Buffer> };
      }
      entry.resume();
    }
  } finally {
    file.destroy();
  }
}

/** The bytes of an image, less the layers that it shares with `others`. */
export async function* contentOf(image: Image, others: Image[]): AsyncIterable<Buffer> {
  for await (const { digest, content } of blobsOf(image)) {
    if (!others.some(({ layers }) => layers.includes(digest))) {
      yield* unzipped(Readable.from(content, { objectMode: false }));
    }
  }
}

/** Docker's containerd store saves layers gzipped, and a search of those bytes would never find anything. */
async function* unzipped(blob: Readable): AsyncIterable<Buffer> {
  await once(blob, "readable");
  const start: Buffer = blob.read();
  blob.unshift(start);
  yield* start.subarray(0, 2).equals(GZIP_MAGIC) ? blob.compose(createGunzip()) : blob;
}

/**
 * Hands `load` the image as a tar of an OCI layout, without the layers of `base`.
 * Unlike Docker's format, a layout may leave out what its reader already has.
 */
export async function loadOver(base: Image, image: Image, load: (layout: Readable) => Promise<unknown>): Promise<void> {
  const tar = pack();
  const layout = new PassThrough();
  tar.on("error", () => layout.end()).pipe(layout);
  await Promise.all([writeLayout(tar, base, image).finally(() => tar.finalize()), load(layout)]);
}

async function writeLayout(tar: Pack, base: Image, image: Image): Promise<void> {
  const pathOf = (digest: string) => `blobs/${digest.replace(":", "/")}`;
  const sizes = new Map<string, number>();
  for await (const { digest, size, content } of blobsOf(image)) {
    sizes.set(digest, size);
    if (!base.layers.includes(digest)) {
      await pipeline(content, tar.entry({ name: pathOf(digest), size }));
    }
  }

  const describe = (type: string, digest: string, size = sizes.get(digest)) => ({
    mediaType: `application/vnd.oci.image.${type}`,
    digest,
    size,
  });
  const manifest = JSON.stringify({
    schemaVersion: 2,
    config: describe("config.v1+json", image.digest),
    layers: image.layers.map((layer) => describe("layer.v1.tar", layer)),
  });
  const digest = `sha256:${createHash("sha256").update(manifest).digest("hex")}`;
  const annotations = { "io.containerd.image.name": image.reference };
  const manifests = [{ ...describe("manifest.v1+json", digest, manifest.length), annotations }];
  tar.entry({ name: pathOf(digest) }, manifest);
  tar.entry({ name: "index.json" }, JSON.stringify({ schemaVersion: 2, manifests }));
  tar.entry({ name: "oci-layout" }, JSON.stringify({ imageLayoutVersion: "1.0.0" }));
}

import { chmod, readdir, readFile, rename, utimes, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { $ } from "zx";
import { checkout } from "../src/checkout.ts";
import { contentOf, describeArchive, loadOver } from "../src/images/archive.ts";
import { IMAGES } from "../src/images/catalog.ts";
import { copiedPaths, fingerprintOf } from "../src/images/context.ts";
import { type Builder, imageFrom, type Recipe } from "../src/images/image.ts";
import { isLoopbackRegistry, parseRegistry } from "../src/images/registry.ts";
import { folderWith } from "./support/folder.ts";

describe("a build context", () => {
  test("is what the Containerfile copies from it", () => {
    const containerfile = [
      "FROM base",
      "# COPY commented .",
      "COPY --chown=1000 ./dist/ \\\r\n  package.json /app/",
      "COPY --from=other /usr/bin/tool /usr/bin/",
      "copy src src",
    ].join("\n");
    expect(copiedPaths(containerfile)).toEqual(["dist", "package.json", "src"]);
  });

  test.each([".", "../secret", "src/../..", "/etc", "*.json", "$DIR"])("cannot take %s", (source) => {
    expect(() => copiedPaths(`COPY ${source} /app`)).toThrow("only plain paths");
  });

  test.each(Object.entries(IMAGES))("can be staged for the %s image", async (_, { containerfile }) => {
    expect(copiedPaths(await readFile(join(checkout, containerfile), "utf8"))).not.toEqual([]);
  });

  test("has a fingerprint that follows contents, names and modes, and nothing else", async () => {
    const folder = await folderWith({ "src/a": "1", "notes.md": "1" });
    const fingerprints = [await fingerprintOf(folder, ["src"])];
    await utimes(join(folder, "src/a"), 0, 0);
    await writeFile(join(folder, "notes.md"), "2");
    expect(await fingerprintOf(folder, ["src"])).toBe(fingerprints[0]);

    for (const change of [
      () => writeFile(join(folder, "src/a"), "2"),
      () => chmod(join(folder, "src/a"), 0o755),
      () => rename(join(folder, "src/a"), join(folder, "src/b")),
    ]) {
      await change();
      fingerprints.push(await fingerprintOf(folder, ["src"]));
    }
    expect(new Set(fingerprints).size).toBe(4);
  });
});

describe("the image cache", () => {
  const recipe: Recipe = { name: "a", containerfile: "FROM x", parents: {}, fingerprint: "1", stage: async () => {} };
  const builder = {
    platform: "linux/amd64",
    async build({ context, archive }) {
      await writeFile(
        join(context, "manifest.json"),
        JSON.stringify([{ Config: `${"c".repeat(64)}.json`, Layers: [] }]),
      );
      await $`tar -C ${context} -cf ${archive} manifest.json`;
    },
  } as Builder;

  test("builds again exactly when an input changes", async () => {
    const cache = await folderWith();
    const first = await imageFrom(recipe, builder, cache);
    expect(first).toMatchObject({ built: true, digest: `sha256:${"c".repeat(64)}` });
    expect(await imageFrom(recipe, builder, cache)).toEqual({ ...first, built: false });

    for (const change of [{ fingerprint: "2" }, { containerfile: "FROM y" }, { parents: { BASE: first } }]) {
      expect((await imageFrom({ ...recipe, ...change }, builder, cache)).built).toBe(true);
    }
    expect((await imageFrom(recipe, { ...builder, platform: "linux/arm64" }, cache)).built).toBe(true);
  });

  test("keeps nothing of a failed build", async () => {
    const cache = await folderWith();
    const failing = { ...builder, build: () => Promise.reject(new Error("no space")) };
    await expect(imageFrom(recipe, failing, cache)).rejects.toThrow("the a image did not build: no space");
    expect(await readdir(cache)).toEqual([]);
  });

  test("drops an outdated archive once nothing has used it for a while", async () => {
    const cache = await folderWith();
    const old = await imageFrom(recipe, builder, cache);
    await utimes(old.archive, 0, 0);
    const current = await imageFrom({ ...recipe, fingerprint: "2" }, builder, cache);
    expect((await readdir(cache)).map((name) => join(cache, name))).toEqual([current.archive]);
  });
});

describe("an image archive", () => {
  const [config, shared, own] = ["c", "a", "b"].map((digit) => digit.repeat(64));

  async function imageOn(ownLayer: string | Buffer = "own.") {
    const manifest = JSON.stringify([{ Config: `${config}.json`, Layers: [`${shared}.tar`, `${own}.tar`] }]);
    const files = { [`${shared}.tar`]: "base.", [`${own}.tar`]: ownLayer, [`${config}.json`]: "config." };
    const folder = await folderWith({ ...files, "manifest.json": manifest });
    await $({ cwd: folder })`tar -cf image.tar ${Object.keys(files)} manifest.json`;
    const archive = join(folder, "image.tar");
    const image = { reference: "localhost/a:1", archive, built: true, ...(await describeArchive(archive)) };
    return { folder, image, base: { ...image, layers: [`sha256:${shared}`] } };
  }

  test("is read whole, but for layers that another image covers", async () => {
    const { image, base } = await imageOn();
    expect(await text(contentOf(image, []))).toBe("base.own.config.");
    expect(await text(contentOf(image, [base]))).toBe("own.config.");
  });

  test("is read unzipped", async () => {
    const { image } = await imageOn(gzipSync("own."));
    expect(await text(contentOf(image, []))).toBe("base.own.config.");
  });

  test("becomes a layout that names the base's layer and leaves it out", async () => {
    const { folder, image, base } = await imageOn();
    await loadOver(base, image, (input) => $({ cwd: folder, input })`tar -xf -`);

    const read = async (path: string) => JSON.parse(await readFile(join(folder, path), "utf8"));
    const [{ digest }] = (await read("index.json")).manifests;
    const { layers } = await read(`blobs/${digest.replace(":", "/")}`);
    expect(layers).toMatchObject([
      { digest: `sha256:${shared}`, size: 5 },
      { digest: `sha256:${own}`, size: 4 },
    ]);
    expect((await readdir(join(folder, "blobs/sha256"))).sort()).toEqual([own, config, digest.slice(7)].sort());
  });
});

describe("--registry", () => {
  test.each([
    ["localhost:5000", "localhost:5000"],
    [" https://registry.example/team/ ", "registry.example/team"],
  ])("reads %s", (typed, registry) => {
    expect(parseRegistry(typed)).toBe(registry);
  });

  test.each([
    ["ada", "write docker.io/ada"],
    ["registry.example/Team", "lower-case"],
    ["registry.example/a:tag", "lower-case"],
  ])("refuses %s", (typed, problem) => {
    expect(() => parseRegistry(typed)).toThrow(problem);
  });

  test("may be plain HTTP on loopback alone", () => {
    const loopback = ["localhost:5000/a", "127.0.0.1:5000/a", "k3d-registry.localhost:5000/a"];
    const remote = ["localhost.example/a", "127.0.0.1.example/a", "example.test/localhost/a"];
    expect([...loopback, ...remote].filter(isLoopbackRegistry)).toEqual(loopback);
  });
});

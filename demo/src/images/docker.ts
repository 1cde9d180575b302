import { isOnPath, sh } from "../shell.ts";
import { type Builder, buildFlags, type Image, referenceIn } from "./image.ts";

/** Builds with the user's Docker, from the official Node image, for any platform that it can emulate. */
export function docker(platform: string): Builder {
  if (!isOnPath("docker")) {
    throw new Error(`building images for ${platform} on this machine needs docker, which is not on PATH`);
  }
  // The archives are the cache. Docker holds an image only while it is being worked on.
  async function withLoaded(images: Image[], tags: string[], action: () => Promise<void>): Promise<void> {
    try {
      for (const { archive } of images) {
        await sh`docker load --input ${archive}`;
      }
      await action();
    } finally {
      await sh`docker image rm ${[...tags, ...images.map(({ reference }) => reference)]}`.nothrow();
    }
  }
  return {
    platform,
    base: async () => undefined,
    build: (build) =>
      withLoaded(Object.values(build.parents), [build.reference], async () => {
        await sh`docker build --load --platform=${platform} ${buildFlags(build)}`;
        await sh`docker save --output ${build.archive} ${build.reference}`;
      }),
    push: (images, registry) =>
      withLoaded(
        images,
        images.map((image) => referenceIn(registry, image)),
        async () => {
          for (const image of images) {
            await sh`docker tag ${image.reference} ${referenceIn(registry, image)}`;
            await sh`docker push ${referenceIn(registry, image)}`;
          }
        },
      ),
  };
}

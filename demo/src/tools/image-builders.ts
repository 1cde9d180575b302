import { provideFromDebian } from "./debian.ts";

/** Puts buildah and mmdebstrap on PATH, and returns the folder that they are unpacked in. */
export async function provideImageBuilders(): Promise<string> {
  return provideFromDebian("buildah", {
    packages: ["buildah", "mmdebstrap"],
    programs: { buildah: "usr/bin/buildah", mmdebstrap: "usr/bin/mmdebstrap" },
    env: { PERL5LIB: "$(echo $root/usr/share/perl/5.*.* $root/usr/lib/*-linux-gnu/perl/5.*.* | tr ' ' :)" },
  });
}

import { provideFromDebian } from "./debian.ts";

/** Puts Debian's Nix on PATH, and returns the folder that it is unpacked in. It makes no `/nix` on the host. */
export function provideNix(): Promise<string> {
  return provideFromDebian("nix", {
    packages: ["nix-bin"],
    programs: {
      nix: "usr/bin/nix",
      "nix-env": "usr/bin/nix-env",
      "nix-instantiate": "usr/bin/nix-instantiate",
      "nix-store": "usr/bin/nix-store",
    },
    env: { LD_LIBRARY_PATH: '$root/usr/lib/nix:$root/usr/lib:$(echo "$root"/usr/lib/*-linux-gnu)' },
  });
}

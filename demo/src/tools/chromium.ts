import { provideFromDebian } from "./debian.ts";

/** Puts Debian's Chromium on PATH, with a font for it to draw with. */
export async function provideChromium(): Promise<void> {
  await provideFromDebian("chromium", {
    packages: ["chromium", "chromium-common", "fontconfig-config", "fonts-inter"],
    programs: { chromium: "usr/lib/chromium/chromium" },
    // Fontconfig's own settings name the host's font folders, and `fonts` under XDG_DATA_HOME.
    env: {
      FONTCONFIG_PATH: "$root/etc/fonts",
      XDG_DATA_HOME: "$root/usr/share",
      LD_LIBRARY_PATH:
        '$(printf %s: "$root"/lib/*-linux-gnu "$root"/usr/lib/*-linux-gnu/pulseaudio)$(echo "$root"/usr/lib/*-linux-gnu)',
    },
  });
}

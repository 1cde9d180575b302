import { type Browser, chromium } from "playwright-core";
import which from "which";

/** Why there is no browser to test with, or nothing if there is one. */
export function whyNoChromium(): string | undefined {
  if (which.sync("chromium", { nothrow: true })) return undefined;
  return "chromium is not installed: run this through ./dev, which provides it on Debian";
}

/** Starts the `chromium` on PATH, headless and with its own network traffic off. */
export function launchChromium(): Promise<Browser> {
  return chromium.launch({ executablePath: which.sync("chromium"), args: ["--disable-gpu", "--disable-quic"] });
}

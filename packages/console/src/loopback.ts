/** The console answers only on loopback, which is also where a port-forward puts it. */
export const loopbackUrl = (listening: string): string =>
  listening.replace(/\/\/(?:0\.0\.0\.0|\[::\]):/, "//127.0.0.1:");

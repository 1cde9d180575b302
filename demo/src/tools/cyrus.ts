import { provideFromDebian } from "./debian.ts";

/** Puts Debian's Cyrus on PATH, under the names that the testkit looks for. */
export async function provideCyrus(): Promise<void> {
  await provideFromDebian("cyrus", {
    packages: ["cyrus-imapd", "cyrus-caldav", "cyrus-common", "sasl2-bin", "libsasl2-modules", "libsasl2-modules-db"],
    programs: {
      cyrmaster: "usr/lib/cyrus/bin/master",
      "cyrus-ctl_cyrusdb": "usr/lib/cyrus/bin/ctl_cyrusdb",
      "cyrus-httpd": "usr/lib/cyrus/bin/httpd",
      "cyrus-imapd": "usr/lib/cyrus/bin/imapd",
      "cyrus-lmtpd": "usr/lib/cyrus/bin/lmtpd",
      saslpasswd2: "usr/sbin/saslpasswd2",
    },
    env: { SASL_PATH: '$(echo "$root"/usr/lib/*/sasl2)' },
  });
}

import { beforeAll, describe, test } from "vitest";
import type { MailServer, MailServerKind, MailServerOptions } from "./mail-server.ts";
import { MAIL_SERVER_KINDS, presentMailServers, startMailServer, whyAbsent } from "./mail-servers.ts";

const TIMEOUT_MS = 120_000;

type Suite = (server: () => MailServer, kind: MailServerKind) => void;

/**
 * Declares a suite once for each kind of mail server, with one server shared by its tests.
 * A kind that is absent, or that `TESTKIT_MAIL` leaves out, shows as a skipped test with the reason.
 */
export function describeMailServers(
  name: string,
  suite: Suite,
  { kinds = MAIL_SERVER_KINDS, ...options }: MailServerOptions & { kinds?: MailServerKind[] } = {},
): void {
  for (const kind of kinds) {
    const chosen = process.env.TESTKIT_MAIL ?? kind;
    const absence = chosen === kind ? whyAbsent(kind) : `TESTKIT_MAIL is ${chosen}`;
    if (absence) {
      test.skip(`${name}, on ${kind}: skipped, because ${absence}`);
      continue;
    }
    describe(`${name}, on ${kind}`, { timeout: TIMEOUT_MS }, () => {
      let server: MailServer;
      beforeAll(async () => {
        server = await startMailServer(kind, options);
        return server.stop;
      }, TIMEOUT_MS);
      suite(() => server, kind);
    });
  }
}

/** For behaviour that does not depend on the server. It runs on the best one present. */
export function describeOneServer(name: string, suite: Suite): void {
  const chosen = MAIL_SERVER_KINDS.find((kind) => kind === process.env.TESTKIT_MAIL);
  describeMailServers(name, suite, { kinds: [chosen ?? presentMailServers()[0] ?? "cyrus"] });
}

import { randomBytes } from "node:crypto";
import { mkdtempDisposable } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import which from "which";
import { startCyrus } from "./cyrus/server.ts";
import {
  type Account,
  AUTHSERV_ID,
  DEMO_USER,
  DOMAIN,
  type MailServer,
  type MailServerKind,
  type MailServerOptions,
  type Placement,
  RESEARCHER,
} from "./mail-server.ts";
import { startStalwart } from "./stalwart/server.ts";
import { stampOutsideMail } from "./stamps.ts";

const BACKENDS = {
  stalwart: { program: "stalwart", start: startStalwart, remedy: "put a `stalwart` program on PATH" },
  cyrus: { program: "cyrmaster", start: startCyrus, remedy: "run this through ./dev, which provides it on Debian" },
};

/** Every kind, best first. */
export const MAIL_SERVER_KINDS: MailServerKind[] = ["stalwart", "cyrus"];

/** Why a kind of server cannot start here, or nothing if it can. */
export function whyAbsent(kind: MailServerKind): string | undefined {
  if (process.platform !== "linux") {
    return `the ${kind} test server runs on Linux only, and this is ${process.platform}`;
  }
  const { program, remedy } = BACKENDS[kind];
  return which.sync(program, { nothrow: true }) ? undefined : `${kind} is not installed: ${remedy}`;
}

export function presentMailServers(): MailServerKind[] {
  return MAIL_SERVER_KINDS.filter((kind) => !whyAbsent(kind));
}

export interface StartOptions extends MailServerOptions {
  placement?: Placement;
  /** Passwords by address. An account that has none here gets a random one. */
  passwords?: Record<string, string>;
}

/** Starts a real mail server in a private folder, with the researcher's and the demo user's accounts. */
export async function startMailServer(kind: MailServerKind, options: StartOptions = {}): Promise<MailServer> {
  const absence = whyAbsent(kind);
  if (absence) {
    throw new Error(absence);
  }
  await using resources = new AsyncDisposableStack();
  const backend = await BACKENDS[kind].start({
    folder: resources.use(await mkdtempDisposable(join(tmpdir(), `${kind}-`))).path,
    rateLimits: options.rateLimits ?? "lifted",
    stamping: options.stamping ?? true,
    messageCacheMib: options.messageCacheMib ?? null,
    placement: options.placement,
    resources,
  });

  let madeUp = 0;
  async function createAccount(address = `user-${++madeUp}@${DOMAIN}`, alias?: string): Promise<Account> {
    const account = { address, password: options.passwords?.[address] ?? randomBytes(15).toString("hex") };
    await backend.addAccount(account, alias);
    return account;
  }
  const researcher = await createAccount(RESEARCHER);
  const demoUser = await createAccount(DEMO_USER);

  const running = resources.move();
  const stop = () => running.disposeAsync();
  return {
    kind,
    url: backend.url,
    sessionUrl: `${backend.url}/.well-known/jmap`,
    authservId: AUTHSERV_ID,
    researcher,
    demoUser,
    createAccount,
    async deliver(raw, delivery) {
      const { message, from } = await stampOutsideMail(Buffer.from(raw), delivery);
      await backend.store(message, { from, to: delivery.to });
    },
    refuse: backend.refuse,
    queued: backend.queued,
    stop,
    [Symbol.asyncDispose]: stop,
  };
}

import { execFile } from "node:child_process";
import { connect } from "node:net";
import { userInfo } from "node:os";
import { text } from "node:stream/consumers";
import { promisify } from "node:util";
import getPort from "get-port";
import pLimit from "p-limit";
import { answers, startDaemon } from "../daemon.ts";
import type { Account, BackendSetup, MailBackend } from "../mail-server.ts";
import { transfer } from "../smtp.ts";
import { passwordFile, writeCyrusConfig } from "./config.ts";
import { startRelay } from "./relay.ts";

const run = promisify(execFile);

/** Cyrus refuses to run as root. As `nobody` it keeps one right, to reach its programs in root's private folders. */
const AS_NOBODY = [
  "--reuid=nobody",
  "--regid=nogroup",
  "--clear-groups",
  "--inh-caps=+dac_override",
  "--ambient-caps=+dac_override",
];

export async function startCyrus({ folder, placement, stamping, resources }: BackendSetup): Promise<MailBackend> {
  const { host, port } = placement ?? { host: "127.0.0.1", port: await getPort() };
  const [imapPort, lmtpPort] = [await getPort(), await getPort()];
  const url = `http://127.0.0.1:${port}`;
  const isRoot = userInfo().uid === 0;
  const user = isRoot ? "nobody" : userInfo().username;

  const store: MailBackend["store"] = async (message, envelope) => {
    await transfer({ port: lmtpPort, lmtp: true }, message, envelope);
  };
  const relay = resources.use(await startRelay(store, stamping));
  const layout = { folder, user, http: `${host}:${port}`, imapPort, lmtpPort, relayPort: relay.port };
  const flags = await writeCyrusConfig(layout);
  await run("chown", ["--recursive", user, folder]);

  const master = startDaemon("Cyrus", ["cyrmaster", ...flags, "-D"], {
    privileges: isRoot ? AS_NOBODY : [],
    // Only a master that is asked to stop takes its services with it.
    stopSignal: "SIGTERM",
  });
  await resources.use(master).untilReady(() => answers(url));

  // The password file takes one writer at a time.
  const inTurn = pLimit(1);
  return {
    url,
    async addAccount(account) {
      await inTurn(() => setPassword(folder, account));
      await createMailboxes(imapPort, account);
    },
    store,
    refuse: relay.refuse,
    queued: relay.queued,
  };
}

async function setPassword(folder: string, { address, password }: Account): Promise<void> {
  const saving = run("saslpasswd2", ["-p", "-c", "-f", passwordFile(folder), address]);
  saving.child.stdin?.end(password);
  await saving;
}

/** Cyrus makes a user's mailboxes at their first IMAP login. */
async function createMailboxes(imapPort: number, { address, password }: Account): Promise<void> {
  const imap = connect(imapPort, "127.0.0.1");
  imap.end(`a LOGIN ${JSON.stringify(address)} ${JSON.stringify(password)}\r\nb LOGOUT\r\n`);
  const transcript = await text(imap);
  if (!/^a OK/m.test(transcript)) {
    throw new Error(`Cyrus refused the first login of ${address}: ${transcript}`);
  }
}

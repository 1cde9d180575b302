import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import which from "which";
import { AUTHSERV_ID } from "../mail-server.ts";

export interface CyrusLayout {
  folder: string;
  user: string;
  /** `host:port` for JMAP. */
  http: string;
  imapPort: number;
  lmtpPort: number;
  relayPort: number;
}

/** Writes Cyrus's configuration into its folder, and returns the flags that point `cyrmaster` at it. */
export async function writeCyrusConfig(layout: CyrusLayout): Promise<string[]> {
  const at = (name: string) => join(layout.folder, name);
  for (const name of ["config/db", "config/socket", "mail", "sieve", "search"]) {
    await mkdir(at(name), { recursive: true });
  }
  await writeFile(at("imapd.conf"), imapdConf(layout));
  await writeFile(at("cyrus.conf"), await servicesConf(layout));
  return ["-C", at("imapd.conf"), "-M", at("cyrus.conf"), "-p", at("master.pid")];
}

export function passwordFile(folder: string): string {
  return join(folder, "sasldb");
}

function imapdConf({ folder, user, relayPort }: CyrusLayout): string {
  const settings = {
    servername: AUTHSERV_ID,
    cyrus_user: user,
    configdirectory: join(folder, "config"),
    defaultpartition: "default",
    "partition-default": join(folder, "mail"),
    sievedir: join(folder, "sieve"),
    search_engine: "xapian",
    defaultsearchtier: "default",
    "defaultsearchpartition-default": join(folder, "search"),

    virtdomains: "userid",
    allowplaintext: 1,
    sasl_pwcheck_method: "auxprop",
    sasl_auxprop_plugin: "sasldb",
    sasl_sasldb_path: passwordFile(folder),
    sasl_mech_list: "PLAIN",

    autocreate_quota: 0,
    autocreate_inbox_folders: "Drafts | Sent | Trash",
    "xlist-drafts": "Drafts",
    "xlist-sent": "Sent",
    "xlist-trash": "Trash",

    // Otherwise UTF-8 in a header (RFC 6532) is delivered as X's.
    munge8bit: 0,
    httpmodules: "jmap",
    conversations: 1,
    smtp_backend: "host",
    smtp_host: `127.0.0.1:${relayPort}`,
    // Otherwise delivery hides a message that was sent twice.
    duplicatesuppression: 0,
    jmapsubmission_deleteonsend: 0,
  };
  return Object.entries(settings)
    .map(([name, value]) => `${name}: ${value}\n`)
    .join("");
}

async function servicesConf({ folder, http, imapPort, lmtpPort }: CyrusLayout): Promise<string> {
  const command = async (program: string, flags: string) =>
    `cmd="${await which(`cyrus-${program}`)} -C ${join(folder, "imapd.conf")} ${flags}"`;
  const service = async (name: string, address: string, flags = "") =>
    `  ${name} ${await command(`${name}d`, flags)} listen="${address}"`;
  const lines = [
    // Without the stamp that this leaves, every request runs a full recovery of the account's conversations database.
    "START {",
    `  recover ${await command("ctl_cyrusdb", "-r")}`,
    "}",
    "SERVICES {",
    await service("http", http),
    await service("imap", `127.0.0.1:${imapPort}`),
    await service("lmtp", `127.0.0.1:${lmtpPort}`, "-a"),
    "}",
  ];
  return `${lines.join("\n")}\n`;
}

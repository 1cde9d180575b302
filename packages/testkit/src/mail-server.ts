export const DOMAIN = "outfitter.test";

/** The servers' host name, which is also the id in the Authentication-Results that they stamp. */
export const AUTHSERV_ID = `mx.${DOMAIN}`;

export const RESEARCHER = `researcher@${DOMAIN}`;
export const DEMO_USER = `demo-user@${DOMAIN}`;

export type MailServerKind = "stalwart" | "cyrus";

/** Signs in with HTTP Basic, with the address as the user name. */
export interface Account {
  address: string;
  password: string;
}

export interface MailServerOptions {
  /** Stalwart's limits on mails an hour, requests a minute and uploads. Cyrus has none. Lifted unless set. */
  rateLimits?: "lifted" | "default";
  /** Whether mail between local accounts gets the headers that prove its sender. On unless set. */
  stamping?: boolean;
  /** The size of Stalwart's message cache. Unless set, it is Stalwart's own. */
  messageCacheMib?: number | null;
}

/** The DMARC result that the server reports for mail from outside. */
export type Proof = "pass" | "fail" | "none";

export interface Delivery {
  to: string;
  proof: Proof;
  /** The envelope sender. By default, the From address. */
  from?: string;
}

export type Refusal = "temporarily" | "permanently";

export interface QueuedMessage {
  from: string;
  to: string[];
  /** Without angle brackets, as in JMAP. */
  messageId: string;
}

export interface MailServer extends AsyncDisposable {
  kind: MailServerKind;
  url: string;
  sessionUrl: string;
  authservId: string;
  researcher: Account;
  demoUser: Account;
  /** Makes an account in any domain. Without an address, it makes up a new one. On Stalwart, `alias` is a second local part. */
  createAccount(address?: string, alias?: string): Promise<Account>;
  /** Delivers a message as if another server had sent it, and resolves once it is in the Inbox. */
  deliver(raw: string | Uint8Array, delivery: Delivery): Promise<void>;
  /** Refuses a recipient with 4xx or 5xx until the returned function is called. */
  refuse(recipient: string, how: Refusal): Promise<() => Promise<void>>;
  /** Every submission that the server accepted, including repeats that an inbox would hide. */
  queued(): Promise<QueuedMessage[]>;
  stop(): Promise<void>;
}

/** Where a server listens. Without one it takes a free port on loopback; a pod gives its own. */
export interface Placement {
  host: string;
  port: number;
  /** The origin that clients use, which the session document names. */
  publicUrl: string;
}

/** What differs between the kinds of server. `startMailServer` builds a `MailServer` on it. */
export interface MailBackend {
  url: string;
  addAccount(account: Account, alias?: string): Promise<void>;
  /** Stores a message that already carries its stamps. */
  store(message: Buffer, envelope: { from: string; to: string }): Promise<void>;
  refuse: MailServer["refuse"];
  queued: MailServer["queued"];
}

export interface BackendSetup extends Required<MailServerOptions> {
  /** A private folder for the server's files. */
  folder: string;
  placement?: Placement;
  /** Takes everything that must be stopped, also when the start fails halfway. */
  resources: AsyncDisposableStack;
}

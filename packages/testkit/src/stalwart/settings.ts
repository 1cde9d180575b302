import { type Call, keyed } from "../jmap.ts";
import { DOMAIN, type MailServerOptions, type Refusal } from "../mail-server.ts";
import { LOGGED_EVENTS } from "./queue-log.ts";

/** Takes the testkit's mail from outside, which arrives already stamped. */
export const SMTP_PORT = 2525;

/** The account that ends up with all mail for other domains, so that none leaves. */
export const OUTSIDE = `outside@${DOMAIN}`;

/**
 * A recipient is refused while an account with this address exists. A changed setting would not do:
 * an open WebSocket keeps the settings that it started with.
 */
export function refusalMarker(recipient: string, how: Refusal): string {
  return `${recipient}.refused-${how}.test`;
}

export interface Addresses {
  /** `host:port` for JMAP. */
  http: string;
  /** Where the server finds itself. It relays to no loopback address, so with one, mail for other domains stays put. */
  self: string;
}

/** The management calls that configure a new Stalwart. Everything that they leave out keeps its default. */
export function settingsFor({ http, self }: Addresses, options: Required<MailServerOptions>): Call[] {
  const { rateLimits, stamping, messageCacheMib } = options;
  return [
    create("NetworkListener", [
      { name: "http", protocol: "http", bind: { [http]: true }, useTls: false },
      { name: "smtp", protocol: "smtp", bind: { [`${self}:${SMTP_PORT}`]: true }, useTls: false },
    ]),
    // Mail for other domains is queued as usual. In place of a look-up in DNS, its route leads back to this server.
    create("MtaRoute", [
      { "@type": "Local", name: "local" },
      { "@type": "Relay", name: "mx", address: self, port: SMTP_PORT, protocol: "smtp", implicitTls: false },
    ]),
    update("MtaStageAuth", { require: always(`local_port != ${SMTP_PORT}`) }),
    create("Tracer", [
      { "@type": "Stdout", ansi: false, level: "info", eventsPolicy: "include", events: LOGGED_EVENTS },
    ]),
    ...OFFLINE,
    ...RECIPIENT_RULES,
    ...(stamping ? [STAMPING] : []),
    ...(rateLimits === "lifted" ? NO_RATE_LIMITS : []),
    ...(messageCacheMib ? [update("Cache", { messages: messageCacheMib * 2 ** 20 })] : []),
  ];
}

const DNS_CHECKS = ["dkim", "spfEhlo", "spfFrom", "arc", "dmarc", "reverseIp"];

/** Stalwart fills an empty list with defaults, so a disabled entry is what keeps it from fetching the web UI. */
const OFFLINE = [
  create("Application", [
    { enabled: false, description: "None", resourceUrl: "file:///dev/null", urlPrefix: { "/none": true } },
  ]),
  update("SpamSettings", { enable: false, spamFilterRulesUrl: null }),
  update("SpamPyzor", { enable: false }),
  update("Asn", { "@type": "Resource", asnUrls: {}, geoUrls: {} }),
  update("SenderAuth", Object.fromEntries(DNS_CHECKS.map((check) => [`${check}Verify`, always("disable")]))),
];

const REFUSALS: [Refusal, string][] = [
  ["temporarily", "451 4.3.0"],
  ["permanently", "550 5.7.1"],
];

const RECIPIENT_RULES = [
  create(
    "SieveSystemScript",
    REFUSALS.map(([how, code]) => ({
      name: how,
      isActive: true,
      contents: `require "reject"; reject "${code} The recipient is refused ${how}";`,
    })),
  ),
  update("MtaStageRcpt", {
    script: firstOf(REFUSALS.map(([how]) => [`is_local_address(rcpt + '${refusalMarker("", how)}')`, `'${how}'`])),
    rewrite: firstOf([[`local_port == ${SMTP_PORT} && !is_local_domain(rcpt_domain)`, `'${OUTSIDE}'`]]),
  }),
];

/** Without these, mail between local accounts gets no stamps, and any account can pass for any other. */
const STAMPING = update("MtaStageData", {
  addReceivedHeader: always(`local_port != ${SMTP_PORT}`),
  addAuthResultsHeader: always(`local_port != ${SMTP_PORT}`),
  addReturnPathHeader: always("true"),
});

const PLENTY = 1_000_000_000;

/** The push throttle and the limits in the session document stay: every client has to live with them. */
const NO_RATE_LIMITS = [
  create("MtaInboundThrottle", [
    { enable: false, description: "None", key: { remoteIp: true }, rate: { count: 1, period: 1000 } },
  ]),
  update("Http", { rateLimitAuthenticated: null, rateLimitAnonymous: null }),
  update("Jmap", { maxUploadCount: PLENTY, uploadQuota: PLENTY }),
];

function create(type: string, objects: object[]): Call {
  return [`x:${type}/set`, { create: keyed(objects) }];
}

function update(type: string, patch: object): Call {
  return [`x:${type}/set`, { update: { singleton: patch } }];
}

function always(expression: string): object {
  return { match: {}, else: expression };
}

function firstOf(cases: [condition: string, result: string][]): object {
  // biome-ignore lint/suspicious/noThenProperty: Stalwart's name for the result of a case.
  return { match: { ...cases.map(([condition, result]) => ({ if: condition, then: result })) }, else: "false" };
}

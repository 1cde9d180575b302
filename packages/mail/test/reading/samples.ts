import { policyFrom } from "@postroom/core/policy";
import { decide } from "../../src/reading/decision.ts";
import { readMail } from "../../src/reading/mail.ts";

export const AGENT = "agent@post.test";
export const SERVER = "mx.post.test";
export const NOW = new Date("2027-03-01T12:00:00Z");

/** A raw message from Ada to the agent. `headers` replace the usual ones, or drop them with null; `top` goes first. */
export function message({ top = [], headers = {}, body = "Is the report ready?" } = {}) {
  const fields = Object.entries({
    From: "Ada Lovelace <ada@example.com>",
    To: AGENT,
    Subject: "The report",
    Date: "Mon, 01 Mar 2027 10:00:00 +0100",
    "Message-ID": "<one@example.com>",
    ...headers,
  }).filter(([, value]) => value !== null);
  return [...top, ...fields.map(([name, value]) => `${name}: ${value}`), "", body].join("\r\n");
}

export function multipart(subtype, parts, boundary = subtype) {
  return {
    headers: { "Content-Type": `multipart/${subtype}; boundary="${boundary}"` },
    body: `${parts.map((text) => `--${boundary}\r\n${text}\r\n`).join("")}--${boundary}--\r\n`,
  };
}

export const part = (type, body, ...headers) => [`Content-Type: ${type}`, ...headers, "", body].join("\r\n");

export const results = (text) => `Authentication-Results: ${SERVER}; ${text}`;

/** A message for whose From domain the server reports a DMARC pass. */
export function provenMessage(from = "ada@example.com", { headers = {}, top = [], body } = {}) {
  const stamp = results(`dmarc=pass header.from=${from.split("@")[1]}`);
  return message({ top: [...top, stamp], headers: { From: from, ...headers }, body });
}

export function read(raw, delivery = {}) {
  const usual = { account: "a1", emailId: "e1", receivedAt: "2027-03-01T09:00:05Z", address: AGENT };
  return readMail(Buffer.from(raw), { ...usual, ...delivery });
}

export const CONTACTS = {
  "ada@example.com": "direct",
  "pia@example.com": "priority",
  "sam@example.com": "standard",
  "pub@example.com": "public",
  "bob@example.com": "blocked",
};

export const failingResolver = (code) => async () => {
  throw Object.assign(new Error(code), { code });
};

export async function decisionOn(raw, policy = {}, context = {}) {
  const whole = policyFrom({ known_contacts: CONTACTS, mail: { authserv_id: SERVER }, ...policy });
  const usual = { address: AGENT, now: NOW, resolver: failingResolver("ENOTFOUND") };
  return decide(await read(raw), whole, { ...usual, ...context });
}

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { chooseIdentity } from "../src/identities.ts";
import { authorization, connectionFromEnv } from "../src/jmap/connection.ts";
import { parseRetryAfter } from "../src/jmap/http.ts";

const SERVER = { XIN_BASE_URL: "https://mail.example.test" };

test.each([
  ["XIN_BASE_URL", "https://mail.example.test", "https://mail.example.test/.well-known/jmap"],
  ["XIN_BASE_URL", " https://mail.example.test:8443/mail/ \r", "https://mail.example.test:8443/mail/.well-known/jmap"],
  ["XIN_BASE_URL", "https://mail.example.test/.well-known/jmap", "https://mail.example.test/.well-known/jmap"],
  ["XIN_SESSION_URL", "https://mail.example.test/jmap/session", "https://mail.example.test/jmap/session"],
  ["XIN_SESSION_URL", "https://mail.example.test", "https://mail.example.test/.well-known/jmap"],
])("%s=%j leads to the session", (name, value, sessionUrl) => {
  expect(connectionFromEnv({ [name]: value, XIN_TOKEN: "t" }).sessionUrl).toBe(sessionUrl);
});

test.each([
  [{ XIN_TOKEN: "t" }, "Set XIN_BASE_URL"],
  [{ XIN_BASE_URL: "mail.example.test:8080", XIN_TOKEN: "t" }, "starts with https://"],
  [{ XIN_BASE_URL: "https://ada:hunter2@mail.example.test" }, "holds a login"],
  [SERVER, "No login is set"],
  [{ ...SERVER, XIN_TOKEN: "Bearer hunter2" }, "the token alone"],
  [{ ...SERVER, XIN_TOKEN: "hunter2", XIN_BASIC_USER: "ada" }, "Keep one login"],
  [{ ...SERVER, XIN_BASIC_USER: "ada" }, "without XIN_BASIC_PASS"],
  [{ ...SERVER, XIN_BASIC_PASS: "hunter2" }, "without XIN_BASIC_USER"],
  [{ ...SERVER, XIN_TOKEN_FILE: "/no/such/file" }, "XIN_TOKEN_FILE cannot be read"],
])("%j is refused with the cause, and without the secret", (env, message) => {
  expect(() => connectionFromEnv(env)).toThrow(message);
  expect(() => connectionFromEnv(env)).not.toThrow("hunter2");
});

test("a secret's file may have a byte order mark and a Windows line end", () => {
  const folder = mkdtempSync(join(tmpdir(), "xin-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "secret");
  writeFileSync(file, "\uFEFFsecret\r\n");
  const header = (env) => authorization(connectionFromEnv({ ...SERVER, ...env }).credentials);
  expect(header({ XIN_TOKEN_FILE: file })).toBe("Bearer secret");
  expect(header({ XIN_BASIC_USER: "ada", XIN_BASIC_PASS_FILE: file })).toBe(`Basic ${btoa("ada:secret")}`);
});

test("Retry-After is a number of seconds or a date", () => {
  const now = Date.parse("2026-03-01T10:00:00Z");
  expect(parseRetryAfter("7", now)).toBe(7_000);
  expect(parseRetryAfter("Sun, 01 Mar 2026 10:01:00 GMT", now)).toBe(60_000);
  expect(parseRetryAfter("Sun, 01 Mar 2026 09:00:00 GMT", now)).toBe(0);
});

test("the identity is the one asked for, or the login's own, and a wildcard stands for its domain", () => {
  const identities = ["*@example.test", "alias@example.test", "Ada@example.test"].map((email, n) => ({
    id: `${n}`,
    name: "",
    email,
  }));
  expect(chooseIdentity(identities, "ada@example.test").id).toBe("2");
  expect(chooseIdentity(identities, "ada").id).toBe("1");
  expect(chooseIdentity(identities, "ada", "agent@example.test")).toMatchObject({
    id: "0",
    email: "agent@example.test",
  });
});

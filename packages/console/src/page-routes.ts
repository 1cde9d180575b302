import { hash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { Hono } from "hono";
import { getCookie, setCookie } from "hono/cookie";
import { bearerOf, isSecret } from "./guards.ts";
import { signInPage } from "./sign-in.ts";

/** Right from `src`, and from the top of a bundle's `dist`. */
const PAGE_FOLDER = new URL("../dist/page/", import.meta.url);
const COOKIE_SECONDS = 365 * 24 * 3600;

const FILES = [
  { path: "/", file: "index.html", type: "text/html; charset=utf-8" },
  { path: "/app.js", file: "app.js", type: "text/javascript; charset=utf-8" },
  { path: "/app.css", file: "app.css", type: "text/css; charset=utf-8" },
  { path: "/icon.svg", file: "icon.svg", type: "image/svg+xml" },
];

/**
 * The page's own files. A browser sends a cookie to every port of a host, so other local servers see this one.
 * It therefore opens these files and nothing else: the API wants the token, which the page keeps to its origin.
 */
export function pageRoutes(token: string): Hono {
  const pass = hash("sha256", `page ${token}`, "base64url");
  // Consoles on one host share their cookies, so each has a name of its own.
  const cookie = `postroom-${hash("sha256", pass).slice(0, 8)}`;
  const app = new Hono();
  for (const { path, file, type } of FILES) {
    app.get(path, async (context) => {
      const given = context.req.query("token")?.trim() ?? bearerOf(context.req.header("Authorization"));
      const admitted = given === undefined ? isSecret(getCookie(context, cookie), pass) : isSecret(given, token);
      if (!admitted) return context.html(signInPage(given !== undefined), 401, { "WWW-Authenticate": "Bearer" });
      // Lax, so that a link in a notice opens the page.
      if (given) setCookie(context, cookie, pass, { httpOnly: true, sameSite: "Lax", maxAge: COOKIE_SECONDS });
      return context.body(await readFile(new URL(file, PAGE_FOLDER), "utf8"), 200, { "Content-Type": type });
    });
  }
  return app;
}

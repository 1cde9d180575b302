import { hash } from "node:crypto";

const STYLE = `
:root { color-scheme: light dark; font: 15px/1.5 Inter, system-ui, sans-serif; }
body { display: grid; place-items: center; min-height: 100dvh; margin: 0;
  background: light-dark(#f7f6f3, #141517); color: light-dark(#1d1e20, #e9e8e4); }
form { display: grid; gap: 12px; width: min(340px, 100vw - 48px); }
h1, p { margin: 0; }
h1 { font-size: 24px; font-weight: 650; letter-spacing: -0.02em; }
p { color: light-dark(#63656b, #a0a2a8); }
input, button { font: inherit; padding: 9px 12px; border-radius: 8px; border: 1px solid light-dark(#cfccc4, #3b3d43); }
button { border: 0; font-weight: 550; background: light-dark(#1d1e20, #e9e8e4); color: light-dark(#fff, #141517); }
`;

/** The style sheet's route needs the token too, so this page carries its own, which the policy allows by its hash. */
export const SIGN_IN_STYLE_SOURCE = `'sha256-${hash("sha256", STYLE, "base64")}'`;

/** The body of the 401 that a browser gets. Nothing of the request is written into it. */
export function signInPage(wasWrong: boolean): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Sign in · Postroom</title>
<style>${STYLE}</style>
<form>
  <h1>Postroom</h1>
  <p>${wasWrong ? "That is not this console’s token. " : ""}Open the link that <code>postroom console --link</code> prints, or paste its token.</p>
  <input name="token" type="password" aria-label="Token" placeholder="Token" required autofocus>
  <button>Sign in</button>
</form>
</html>`;
}

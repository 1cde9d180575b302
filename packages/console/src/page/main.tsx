import { render } from "preact";
import { App } from "./app.tsx";
import { listenForKeys } from "./keyboard.ts";
import { followChanges } from "./live.ts";
import { keepToken } from "./server.ts";

keepToken();
followChanges();
listenForKeys();
render(<App />, document.body);

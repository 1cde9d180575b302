import { render } from "preact";
import { App } from "./app.tsx";
import { listenForKeys } from "./keyboard.ts";
import { followChanges } from "./live.ts";
import { ignoreSecondClicks } from "./pointer.ts";
import { keepToken } from "./server.ts";

keepToken();
followChanges();
listenForKeys();
ignoreSecondClicks();
render(<App />, document.body);

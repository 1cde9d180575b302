// The entry point of the scripted model's image.
import { startScriptedModel } from "../scripted-model.ts";

const PORT = 8080;

// As a container's first process, Node would otherwise ignore the signal.
process.on("SIGTERM", () => process.exit());

await startScriptedModel({ host: "0.0.0.0", port: PORT });
console.log(`The scripted model listens on port ${PORT}`);

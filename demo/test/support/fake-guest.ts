// Plays the microVM's runner: it does in its folder what demo/microvm.nix has the real guest do.
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";

createServer((socket) => {
  socket.on("error", () => {}).on("data", (commands) => commands.includes('"quit"') && process.exit());
}).listen("control.socket", () => writeFileSync("exchange/kubeconfig", String(process.pid)));

setInterval(() => {
  for (const name of readdirSync("exchange").filter((file) => file.endsWith(".tar"))) {
    const archive = `exchange/${name}`;
    const outcome = readFileSync(archive, "utf8") === "image" ? "imported" : "failed";
    rmSync(archive);
    writeFileSync(`${archive}.${outcome}`, "invalid tar header");
  }
}, 20);

// Runs inside Stalwart's network namespace. It is handed sockets that listen outside it, and joins each
// connection to a port inside, so a request makes one extra hop and never waits on the test's event loop.
import { execFileSync } from "node:child_process";
import { connect, type Server, type Socket } from "node:net";

const [address] = process.argv.slice(2);

execFileSync("ip", ["-batch", "-"], { input: `link set lo up\naddress add ${address}/32 dev lo\n` });

process.on("message", (port: number, listener) => {
  (listener as Server).on("connection", (outside: Socket) => {
    const inside = connect({ host: address, port, noDelay: true });
    outside.setNoDelay().pipe(inside).pipe(outside);
    outside.on("error", () => inside.destroy());
    inside.on("error", () => outside.destroy());
  });
  process.send?.("forwarding");
});
console.log("ready");

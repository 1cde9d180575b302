import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import type { ProcessPromise } from "zx";
import { interrupted } from "../interrupt.ts";
import { sh } from "../shell.ts";

export interface Kubectl {
  /** kubectl and Helm both read the cluster from here, so neither can fall back on the user's current context. */
  env: NodeJS.ProcessEnv;
  run(...args: string[]): ProcessPromise;
  get<T>(...args: string[]): Promise<T>;
  apply(objects: object[]): Promise<void>;
  /** Fails if an object exists already, so that nothing of anyone else's is taken over. */
  create(objects: object[]): Promise<void>;
  /** Forwards a free loopback port to each of `ports`, and gives their URLs in the same order. */
  forward(namespace: string, target: string, ports: number[]): Promise<{ urls: string[] } & Disposable>;
}

export function kubectlFor(kubeconfig: string, shell = sh): Kubectl {
  // The discovery cache goes beside the kubeconfig, and not into the user's home.
  const env = { ...process.env, KUBECONFIG: kubeconfig, KUBECACHEDIR: `${kubeconfig}.cache` };
  const run = (...args: string[]) => shell({ env })`kubectl ${args}`;
  const send = async (verb: string[], items: object[]) => {
    const input = JSON.stringify({ apiVersion: "v1", kind: "List", items });
    await shell({ env, input })`kubectl ${verb} --filename -`;
  };
  return {
    env,
    run,
    get: async (...args) => JSON.parse((await run("get", ...args, "--output=json")).stdout),
    apply: (objects) => send(["apply", "--server-side"], objects),
    create: (objects) => send(["create"], objects),
    forward: (namespace, target, ports) => forward(env, namespace, target, ports),
  };
}

async function forward(env: NodeJS.ProcessEnv, namespace: string, target: string, ports: number[]) {
  const args = ["port-forward", "--address=127.0.0.1", "-n", namespace, target, ...ports.map((port) => `:${port}`)];
  const child = spawn("kubectl", args, { env, stdio: ["ignore", "pipe", "pipe"] });
  const complaint = text(child.stderr);
  const urls: string[] = [];
  for await (const line of createInterface({ input: child.stdout, signal: interrupted })) {
    urls.push(`http://${line.match(/127\.0\.0\.1:\d+/)}`);
    if (urls.length === ports.length) {
      // It goes on to print a line for each connection, and would block on a full pipe.
      setImmediate(() => child.stdout.resume());
      return { urls, [Symbol.dispose]: () => void child.kill() };
    }
  }
  child.kill();
  throw new Error(`could not forward a port to ${target}: ${await complaint}`);
}

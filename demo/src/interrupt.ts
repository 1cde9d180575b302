import { causeOf } from "./cause.ts";

const controller = new AbortController();

/** Aborted by Ctrl-C during `interruptibly`. Every long wait and child process listens to it. */
export const interrupted = controller.signal;

/** Runs a command's action so that the signals which would end this process let it clean up first. */
export async function interruptibly(action: () => Promise<void>): Promise<void> {
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.on(signal, () => controller.abort(new Error(`interrupted by ${signal}`)));
  }
  // After a hang-up, or when a reader such as `head` has gone, a failed write must not cut the cleaning short.
  for (const output of [process.stdout, process.stderr]) {
    output.on("error", () => {});
  }
  try {
    await action();
  } catch (error) {
    throw new Error(causeOf(error), { cause: error });
  }
}

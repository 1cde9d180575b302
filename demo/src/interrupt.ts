const controller = new AbortController();

/** Aborted by Ctrl-C, once `catchInterrupts` has been called. Every long wait and child process listens to it. */
export const interrupted = controller.signal;

/** Turns the signals that would end this process into `interrupted`, so that it can clean up first. */
export function catchInterrupts(): void {
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.on(signal, () => controller.abort(new Error(`interrupted by ${signal}`)));
  }
}

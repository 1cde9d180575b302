/** A host, an optional port and an optional path, as an image reference starts. */
const REGISTRY = /^[a-z0-9]([a-z0-9.-]*[a-z0-9])?(:\d{1,5})?(\/[a-z0-9]+([._-]+[a-z0-9]+)*)*$/;

/** Checks `--registry`, and returns it without the scheme or closing slash that people tend to type. */
export function parseRegistry(typed: string): string {
  const registry = typed
    .trim()
    .replace(/^https?:\/\//, "")
    .replace(/\/+$/, "");
  if (!REGISTRY.test(registry)) {
    throw new Error(`--registry ${typed} is not a lower-case HOST[:PORT][/PATH], such as localhost:5000`);
  }
  // Docker and containerd read a first part without a dot or a port as an account on Docker Hub.
  if (!/^(localhost(\/|$)|[^/]*[.:])/.test(registry)) {
    throw new Error(`--registry ${typed} names no host. For Docker Hub, write docker.io/${registry}`);
  }
  return registry;
}

/** Docker's rule for which registries may speak plain HTTP, with the names that k3d gives its own. */
export function isLoopbackRegistry(reference: string): boolean {
  return /^(([a-z0-9.-]+\.)?localhost|127(\.\d+){3})[:/]/.test(reference);
}

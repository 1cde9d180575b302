import type { ImageName } from "../images/catalog.ts";
import type { Image } from "../images/image.ts";

/** Somewhere to run the demo. Disposing of it ends whatever its provider started, and nothing else. */
export interface Cluster extends AsyncDisposable {
  /** A kubeconfig file whose current context is this cluster. */
  kubeconfig: string;
  /** True if the cluster outlives the run, so that the run has to remove its own objects. */
  shared: boolean;
  /** The name by which pods reach this machine's loopback, if they can. */
  hostName?: string;
  /** Builds the images and puts them where the cluster's nodes find them. */
  provideImages<Name extends ImageName>(names: Name[]): Promise<Record<Name, Image>>;
  /** The logs of the cluster's own programs by file name, where the provider can read them. */
  logs(): Promise<Record<string, string>>;
}

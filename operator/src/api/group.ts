export const GROUP = "postroom.dev";
export const VERSION = "v1alpha1";
export const API_VERSION = `${GROUP}/${VERSION}`;

/** Holds a deleted Agent until it has stopped, and a deleted Organization until it has no Agents. */
export const FINALIZER = `${GROUP}/operator`;

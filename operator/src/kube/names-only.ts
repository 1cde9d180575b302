/**
 * Asks for the row that `kubectl get` prints, with no object attached.
 *
 * Asking for metadata would not do: `kubectl apply` repeats a Secret's values in an annotation. No other
 * type is accepted, so a server that cannot make a table refuses rather than sends the whole object.
 */
export const NAMES_ONLY = {
  accept: "application/json;as=Table;v=v1;g=meta.k8s.io",
  query: { includeObject: "None" },
};

export interface Table {
  /** For a table of one object, that object's version. */
  metadata: { resourceVersion: string };
  /** The first cell is the name. */
  rows?: { cells: unknown[] }[];
}

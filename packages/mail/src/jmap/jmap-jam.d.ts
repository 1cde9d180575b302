// The part of jmap-jam that the adapter calls. Its own types import TypeScript sources with enums, which
// `erasableSyntaxOnly` refuses, so package.json maps "#jmap-jam" to this file for types and to the library for code.

/** Builders of method calls, by type and method name. */
export type Drafts = Record<string, Record<string, (args: object) => unknown>>;

export class JamClient {
  constructor(config: { sessionUrl: string; bearerToken: string });
  authHeader: string;
  requestMany(build: (drafts: Drafts) => object, options: { fetchInit: RequestInit }): Promise<[results: unknown]>;
  uploadBlob(accountId: string, body: Blob, init: RequestInit): Promise<{ blobId: string; size: number }>;
  downloadBlob(
    blob: { accountId: string; blobId: string; mimeType: string; fileName: string },
    init: RequestInit,
  ): Promise<Response>;
}

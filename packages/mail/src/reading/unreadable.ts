/** Bytes that are past a limit or make no sense, and so would fail again. The message is a clause. */
export class UnreadableError extends Error {}

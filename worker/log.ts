type Fields = Record<string, string | number | boolean | null>;

/** One structured line. Callers pass references and counts, never an answer, a key or a URL. */
export function log(event: string, fields: Fields = {}): void {
  console.log(JSON.stringify({ event, ...fields }));
}

/**
 * Logs where an error arose and its codes, and none of its message: Drizzle's hold the bound
 * values, and fetch's may hold the webhook URL.
 */
export function logError(event: string, error: unknown): void {
  const thrown = error instanceof Error ? error : new Error();
  const root = thrown.cause instanceof Error ? thrown.cause : thrown;
  const codes = root.message.match(/\b(?:D1|SQLITE)_[A-Z_]+\b/g) ?? [];
  const frames = (thrown.stack ?? "").replace(thrown.message, "").match(/(?<=^\s+at ).+$/gm) ?? [];
  console.error(JSON.stringify({ event, error: root.name, codes, at: frames.slice(0, 4) }));
}

/** Each rate limit counts over one minute. */
export function retryHeaders(status: number): Record<string, string> | undefined {
  return status === 429 ? { "Retry-After": "60" } : undefined;
}

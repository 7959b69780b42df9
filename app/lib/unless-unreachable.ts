/** For a client action: gives `fallback` if the server failed or could not be reached, so that the page stays as it is. */
export function unlessUnreachable<Reply, Fallback>(
  reply: Promise<Reply>,
  fallback: Fallback,
): Promise<Reply | Fallback> {
  return reply.catch((thrown: unknown) => {
    // The router throws a redirect, and must be left to follow it.
    if (thrown instanceof Response) throw thrown;
    return fallback;
  });
}

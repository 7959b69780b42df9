/** For a client action: gives `fallback` if the server could not be reached. A redirect is thrown too, and goes on. */
export function unlessUnreachable<Reply, Fallback>(
  reply: Promise<Reply>,
  fallback: Fallback,
): Promise<Reply | Fallback> {
  return reply.catch((thrown: unknown) => {
    if (thrown instanceof Response) throw thrown;
    return fallback;
  });
}

function hostIn(url: string | null): string | undefined {
  try {
    return new URL(url ?? "").host;
  } catch {
    return undefined;
  }
}

/** An Authorization header is given for one host, so it is erased when the URL moves to another, or goes. */
export function leavesHost(earlier: string | null, url: string | null): boolean {
  // A URL that cannot be read is refused, and so erases nothing.
  return url === null || (hostIn(url) !== undefined && hostIn(url) !== hostIn(earlier));
}

const fetched = new Map<string, Promise<boolean>>();

function fetchOnce(script: string): Promise<boolean> {
  const fetching =
    fetched.get(script) ?? fetch(script).then((reply) => reply.blob().then(() => reply.ok));
  fetched.set(script, fetching);
  const forget = (): unknown => fetched.delete(script);
  fetching.then((isThere) => isThere || forget(), forget);
  return fetching;
}

/**
 * Brings scripts into the browser's cache. This can be tried again, where a failed import cannot.
 * It gives false if the site no longer has them, and throws if the site cannot be reached.
 */
export async function fetchCode(scripts: string[]): Promise<boolean> {
  return (await Promise.all(scripts.map(fetchOnce))).every(Boolean);
}

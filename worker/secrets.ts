import { sha256 } from "hono/utils/crypto";

/** SHA-256, in hex. Our secrets are long and random, so they need no slow hash. */
export const hashOf = async (secret: string): Promise<string> => String(await sha256(secret));

export async function newSecret(prefix = ""): Promise<{ secret: string; hash: string }> {
  const secret = prefix + `${crypto.randomUUID()}${crypto.randomUUID()}`.replaceAll("-", "");
  return { secret, hash: await hashOf(secret) };
}

/** Tells a token from the staff key, for us and for a scanner of leaked secrets. */
export const tokenPrefix = "leads_";

/** A link that is copied from a message often brings a full stop or a bracket with it. */
export const tidySecret = (copied: string): string =>
  copied.toLowerCase().replaceAll(/[^\da-f]/g, "");

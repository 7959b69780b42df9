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

// Crockford's base 32, which leaves out the letters that are misread over the phone.
const alphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/** Such as "7K3MN-9QX2A": 50 random bits. */
export function newReference(): string {
  const characters = Array.from(
    crypto.getRandomValues(new Uint8Array(10)),
    (byte) => alphabet[byte % 32],
  );
  return characters.toSpliced(5, 0, "-").join("");
}

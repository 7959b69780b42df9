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

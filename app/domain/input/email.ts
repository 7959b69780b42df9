// Marks count as letters, since Indic and Thai scripts write their vowels with them.
const word = "[\\p{L}\\p{M}\\p{N}!#$%&'*+/=?^_`{|}~-]+";
const label = "[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N}-]*(?<!-)";
const address = new RegExp(`^${word}(\\.${word})*@(${label}\\.)+(?=\\p{L}.)${label}$`, "u");

export function isEmailAddress(text: string): boolean {
  return address.test(text);
}

const commonDomains = ["gmail.com", "yahoo.com", "hotmail.com", "outlook.com", "icloud.com"];
const realNeighbors = ["mail.com", "email.com", "ymail.com", "cloud.com"];

/** Whether one letter is missing, extra or wrong, or two are swapped. */
function isOneSlipFrom(typed: string, meant: string): boolean {
  const at = [...typed, ""].findIndex((character, index) => character !== meant[index]);
  const [rest, meantRest] = [typed.slice(at), meant.slice(at)];
  const swapped = `${rest[1]}${rest[0]}${rest.slice(2)}`;
  return (
    [rest.slice(1), swapped].includes(meantRest) ||
    [rest, rest.slice(1)].includes(meantRest.slice(1))
  );
}

/** The address that was probably meant, if this one looks mistyped. */
export function likelyAddress(email: string): string | null {
  const [name, domain = ""] = email.toLowerCase().split("@");
  if ([...commonDomains, ...realNeighbors].includes(domain)) return null;
  const meant =
    commonDomains.find((common) => isOneSlipFrom(domain, common)) ??
    domain.replace(/\.(con|cmo|ocm|comm|vom)$/, ".com");
  return meant === domain ? null : `${name}@${meant}`;
}

/** Encoded, so that an address holding "?" or "&" cannot add recipients or a body. */
export function mailtoHref(email: string, subject?: string): string {
  const recipient = encodeURIComponent(email).replace("%40", "@");
  return `mailto:${recipient}${subject ? `?subject=${encodeURIComponent(subject)}` : ""}`;
}

const address =
  /^[\p{L}\p{N}!#$%&'*+/=?^_`{|}~-]+(?:\.[\p{L}\p{N}!#$%&'*+/=?^_`{|}~-]+)*@(?:[\p{L}\p{N}][\p{L}\p{N}-]*\.)+\p{L}[\p{L}\p{N}-]+$/u;

export function isEmailAddress(text: string): boolean {
  return address.test(text);
}

/** Encoded, so that an address holding "?" or "&" cannot add recipients or a body. */
export function mailtoHref(email: string, subject?: string): string {
  const recipient = encodeURIComponent(email).replace("%40", "@");
  return `mailto:${recipient}${subject ? `?subject=${encodeURIComponent(subject)}` : ""}`;
}

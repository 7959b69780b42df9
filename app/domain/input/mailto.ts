/** Encoded, so that an address holding "?" or "&" cannot add recipients or a body. */
export function mailtoHref(email: string, subject?: string): string {
  const recipient = encodeURIComponent(email).replace("%40", "@");
  return `mailto:${recipient}${subject ? `?subject=${encodeURIComponent(subject)}` : ""}`;
}

type Provider = "calendly" | "cal";

const providers = new Map<string, Provider>([
  ["https://calendly.com", "calendly"],
  ["https://www.calendly.com", "calendly"],
  ["https://cal.com", "cal"],
  ["https://app.cal.com", "cal"],
]);

export function bookingProvider(url: string): Provider | null {
  return providers.get(url.toLowerCase().match(/^https:\/\/[^/]+/)?.[0] ?? "") ?? null;
}

export type Invitee = { name: string; email: string; phone: string };

/** The calendar's address with the visitor's details filled in; `embedIn` is our host name. */
export function prefilledCalendarUrl(bookingUrl: string, who: Invitee, embedIn?: string): string {
  const { name, email, phone } = who;
  const parameters =
    bookingProvider(bookingUrl) === "calendly"
      ? { name, email, a1: phone, embed_type: embedIn && "Inline", embed_domain: embedIn }
      : { name, email, attendeePhoneNumber: phone };
  // URLSearchParams would write a space as "+", which Calendly does not promise to read.
  const pairs = Object.entries(parameters).flatMap(([key, value]) =>
    value ? [`${key}=${encodeURIComponent(value.toWellFormed())}`] : [],
  );
  const url = new URL(bookingUrl);
  url.search = [url.search, ...pairs].filter(Boolean).join("&");
  return url.href;
}

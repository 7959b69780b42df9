import { telHref } from "#domain/input/phone.ts";
import { tidyLine } from "#domain/input/text.ts";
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

/** Each calendar redirects between its two hosts, so a frame needs both. */
export function bookingOrigins(url: string): string[] {
  return [...providers.keys()].filter((origin) => providers.get(origin) === bookingProvider(url));
}

export type Invitee = { name: string; email: string; phone: string; country: string };

/** The calendar's address with the visitor's details filled in; `embedIn` is our host name. */
export function prefilledCalendarUrl(bookingUrl: string, who: Invitee, embedIn?: string): string {
  const { name, email, phone, country } = who;
  const parameters =
    bookingProvider(bookingUrl) === "calendly"
      ? { name, email, a1: phone, embed_type: embedIn && "Inline", embed_domain: embedIn }
      : // Cal.com reads the first digits of any number as its country code.
        { name, email, attendeePhoneNumber: internationalNumber(phone, country) };
  // URLSearchParams would write a space as "+", which Calendly does not promise to read.
  const pairs = Object.entries(parameters).flatMap(([key, value]) =>
    value ? [`${key}=${encodeURIComponent(tidyLine(value))}`] : [],
  );
  const url = new URL(bookingUrl);
  url.search = [url.search, ...pairs].filter(Boolean).join("&");
  return url.href;
}

const northAmerica = /^(the )?(u\.?s\.?(a\.?)?|united states( of america)?|america|canada)$/i;

/** The number with its country code, or `null` if that would be a guess. */
function internationalNumber(text: string, country: string): string | null {
  const [dialled = ""] = telHref(text)?.slice("tel:".length).split(";") ?? [];
  if (/^(\+|00)[1-9]/.test(dialled)) return dialled.replace(/^00/, "+");
  return northAmerica.test(country.trim()) && /^1?[2-9]\d{9}$/.test(dialled)
    ? `+1${dialled.slice(-10)}`
    : null;
}

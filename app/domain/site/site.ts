import type { OpeningHours } from "#content/business.ts";
import type { Video } from "./video.ts";

export const defaultSiteName = "Lifeguard Certification Training";

/** The settings that pages may show. `null` means unset. */
export type SiteSettings = {
  name: string;
  phone: string | null;
  email: string | null;
  bookingUrl: string | null;
  recaptchaSiteKey: string | null;
  videos: Record<"info" | "freeCpr" | "freeSafety", Video | null>;
  stripeKey: string | null;
  buyButtons: Record<
    "freeCpr" | "cprInstructor" | "lifeguardInstructor" | "swimInstructor",
    string | null
  >;
  localMode: boolean;
};

export type Site = SiteSettings & {
  origin: string;
  hours: OpeningHours;
  /** The date in New York, as YYYY-MM-DD. A cached page lasts no longer than this date. */
  today: string;
};

const clockTime = (hour: number): string => `${hour % 12 || 12}:00 ${hour % 24 < 12 ? "am" : "pm"}`;

export function hoursInWords({ hours }: Site): string {
  return `${clockTime(hours.opens)} to ${clockTime(hours.closes)} ET, 7 days a week`;
}

/** Text from `content/`, with the business's own details put in. */
export function fillIn(site: Site, text: string): string {
  return text.replace("{hours}", hoursInWords(site));
}

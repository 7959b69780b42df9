import type { InstructorOffer } from "#content/instructor-offers.ts";
import type { OfficeHours } from "#domain/time/business-hours.ts";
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

/** What an owner can change, as pages show it. */
export type Business = Pick<SiteSettings, "name" | "phone" | "email"> & {
  /** The id of the edition that these are from. */
  edition: number;
  /** The figures that an owner has changed, by offer. `null` if they cannot be known just now. */
  offers: Record<string, Partial<OfferFigures>> | null;
  /** `width` is at a height of 40 pixels. */
  logo: { url: string; width: number } | null;
  address: string | null;
  issuer: string | null;
  purchasingLinks: { label: string; url: string }[];
  /** Without the closed dates that have passed. */
  hours: OfficeHours;
  hoursInWords: string;
  /** Only on its own days. */
  announcement: { text: string; link: string } | null;
};

export type OfferFigures = Pick<InstructorOffer, "ticketCents" | "prepaidTickets" | "normalCents">;

export type Site = SiteSettings &
  Business & {
    origin: string;
    /** The date in New York, as YYYY-MM-DD. A cached page lasts no longer than this date. */
    today: string;
  };

/** Text from `content/`, with the business's own details put in. */
export function fillIn(site: Site, text: string): string {
  return text.replace("{hours}", site.hoursInWords);
}

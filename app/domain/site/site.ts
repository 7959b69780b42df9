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
  /** The date in New York, as YYYY-MM-DD. A cached page lasts no longer than this date. */
  today: string;
};

import * as z from "zod/mini";
import { isEmailAddress } from "#domain/input/email.ts";
import { telHref } from "#domain/input/phone.ts";
import { bookingProvider } from "#domain/site/booking.ts";
import { defaultSiteName, type SiteSettings } from "#domain/site/site.ts";
import { parseVideoUrl } from "#domain/site/video.ts";

// Each rule's message completes the sentence "It must be ...".
const matching = (pattern: RegExp, expected: string): z.ZodMiniString =>
  z.string().check(z.regex(pattern, expected));
const passing = (accepts: (value: string) => unknown, expected: string): z.ZodMiniString =>
  z.string().check(z.refine((value) => Boolean(accepts(value)), expected));

const email = passing(isEmailAddress, "an e-mail address");
const recaptchaKey = matching(/^[\w-]+$/, "a reCAPTCHA key");
const buyButton = matching(/^buy_btn_\w+$/, "a Stripe buy button id, starting buy_btn_");
const video = passing(parseVideoUrl, "a YouTube or Vimeo link");

const siteUrlExample = "an address such as https://www.example.com";

const rules = {
  STAFF_KEY: matching(/^.{20,}$/, "20 characters or more"),
  SITE_NAME: matching(/^.{1,80}$/, "one line of at most 80 characters"),
  SITE_URL: z
    .url({ protocol: /^https?$/, error: siteUrlExample })
    .check(z.regex(/^\w+:\/\/[^/?#@]+\/?$/, siteUrlExample)),
  CONTACT_PHONE: passing(telHref, "a phone number"),
  CONTACT_EMAIL: email,
  BOOKING_URL: passing(bookingProvider, "an https link to calendly.com or cal.com"),
  RECAPTCHA_SITE_KEY: recaptchaKey,
  RECAPTCHA_SECRET_KEY: recaptchaKey,
  NOTIFY_EMAIL: email,
  NOTIFY_FROM: email,
  VIDEO_INFO: video,
  VIDEO_FREE_CPR: video,
  VIDEO_FREE_SAFETY: video,
  STRIPE_PUBLISHABLE_KEY: matching(/^pk_\w+$/, "a Stripe publishable key, starting pk_"),
  BUY_BUTTON_FREE_CPR: buyButton,
  BUY_BUTTON_CPR_INSTRUCTOR: buyButton,
  BUY_BUTTON_LIFEGUARD_INSTRUCTOR: buyButton,
  BUY_BUTTON_SWIM_INSTRUCTOR: buyButton,
  LOCAL_MODE: z.enum(["true", "false"], "true or false"),
};

type SettingName = keyof typeof rules;
export type RawSettings = Partial<Record<SettingName, unknown>>;
export const settingNames = Object.keys(rules) as SettingName[];

export type Settings = {
  staffKey: string | null;
  siteOrigin: string | null;
  recaptchaSecret: string | null;
  notify: { to: string; from: string } | null;
  /** In local mode, mail with no address is kept for staff to read at the desk. */
  isEmailOn: boolean;
  /** All that a visitor's browser is told. */
  site: SiteSettings;
  /** One sentence for each setting that is ignored. None repeats a value. */
  problems: string[];
};

const mustBeSetTogether: [SettingName, SettingName][] = [
  ["RECAPTCHA_SITE_KEY", "RECAPTCHA_SECRET_KEY"],
  ["RECAPTCHA_SECRET_KEY", "RECAPTCHA_SITE_KEY"],
  ["NOTIFY_EMAIL", "NOTIFY_FROM"],
  ...settingNames
    .filter((name) => rules[name] === buyButton)
    .map((name): [SettingName, SettingName] => [name, "STRIPE_PUBLISHABLE_KEY"]),
];

/** Each value by itself. */
export function checkValues(raw: RawSettings): {
  valid: Map<SettingName, string>;
  problems: string[];
} {
  const problems: string[] = [];
  const valid = new Map<SettingName, string>();
  for (const name of settingNames) {
    const value = String(raw[name] ?? "").trim();
    if (!value) continue;
    const { error } = rules[name].safeParse(value);
    if (error) problems.push(`${name} is ignored: it must be ${error.issues[0]?.message}.`);
    else valid.set(name, value);
  }
  return { valid, problems };
}

function validate(raw: RawSettings): Settings {
  const { valid, problems } = checkValues(raw);
  for (const [name, partner] of mustBeSetTogether) {
    if (!valid.has(partner) && valid.delete(name)) {
      problems.push(`${name} is ignored until ${partner} is set too.`);
    }
  }

  const get = (name: SettingName): string | null => valid.get(name) ?? null;
  const [siteUrl, to, from] = [get("SITE_URL"), get("NOTIFY_EMAIL"), get("NOTIFY_FROM")];
  return {
    staffKey: get("STAFF_KEY"),
    siteOrigin: siteUrl && new URL(siteUrl).origin,
    recaptchaSecret: get("RECAPTCHA_SECRET_KEY"),
    notify: to && from ? { to, from } : null,
    isEmailOn: Boolean(to && from) || get("LOCAL_MODE") === "true",
    site: {
      name: get("SITE_NAME") ?? defaultSiteName,
      phone: get("CONTACT_PHONE"),
      email: get("CONTACT_EMAIL"),
      bookingUrl: get("BOOKING_URL"),
      recaptchaSiteKey: get("RECAPTCHA_SITE_KEY"),
      videos: {
        info: parseVideoUrl(get("VIDEO_INFO")),
        freeCpr: parseVideoUrl(get("VIDEO_FREE_CPR")),
        freeSafety: parseVideoUrl(get("VIDEO_FREE_SAFETY")),
      },
      stripeKey: get("STRIPE_PUBLISHABLE_KEY"),
      buyButtons: {
        freeCpr: get("BUY_BUTTON_FREE_CPR"),
        cprInstructor: get("BUY_BUTTON_CPR_INSTRUCTOR"),
        lifeguardInstructor: get("BUY_BUTTON_LIFEGUARD_INSTRUCTOR"),
        swimInstructor: get("BUY_BUTTON_SWIM_INSTRUCTOR"),
      },
      localMode: get("LOCAL_MODE") === "true",
    },
    problems,
  };
}

const validated = new WeakMap<RawSettings, Settings>();

/** A malformed value counts as unset, so that no setting can take the site down. */
export function readSettings(raw: RawSettings): Settings {
  const settings = validated.get(raw) ?? validate(raw);
  validated.set(raw, settings);
  return settings;
}

export function siteOriginOf({ request, env }: { request: Request; env: RawSettings }): string {
  return readSettings(env).siteOrigin ?? new URL(request.url).origin;
}

import type { Invitee } from "#domain/site/booking.ts";
import type { CallNews } from "#domain/time/call-slots.ts";
import { hour } from "#domain/time/durations.ts";
import type { AskedFor } from "./request.ts";

export const receiptLifetime = 2 * hour;

export const botCheckAction = "contact_form_submit";
/** Sent in place of a token when the bot check is off or its script failed. */
export const placeholderToken = "recaptcha-disabled";

export const submissionMessages = {
  stored: { title: "Success!", text: "Form submitted. Please schedule your appointment." },
  repeat: { title: "Form Submitted", text: "Please schedule your appointment now." },
  honeypot: "Your message has been sent. We'll contact you shortly.",
  declined:
    "Our staff had already worked on your request, so we have passed your change to them. What they had settled stays as it was until they are in touch.",
  failed: "Form submission failed",
};

export const unreachableMessage =
  "We could not reach our server. Check your connection and try again.";

/** A visitor's corrections and call requests to one lead stop here. */
export const maxVisitorChanges = 50;

export type Submitted = {
  reference: string;
  repeat: boolean;
  isChangeDeclined: boolean;
  receiptCookie: string;
};

/** What the holder of the e-mailed link may see. The address may have been mistyped, so it has no names, numbers or message. */
export type RequestSummary = CallNews & {
  reference: string;
  asked: AskedFor;
  /** Then the quote's total counts, and not that of `asked`. */
  isQuoted: boolean;
  /** Whether we have a number to ring. */
  hasPhone: boolean;
};

/** What the holder of a receipt cookie may see of their own lead. */
export type Receipt = RequestSummary & {
  /** `null` once staff have edited the lead, since what they type is not for the visitor to read. */
  contact: {
    invitee: Invitee;
    callPhone: string | null;
    /** Whether the limits on confirmations keep one from going to this address. */
    isUnconfirmed: boolean;
  } | null;
  payUrl: string | null;
  isChangeDeclined: boolean;
  /** In cents, if a price changed between their seeing the total and sending the form. */
  priceChange: { from: number; to: number | null } | null;
};

export type CallRequestInput = { reference: string; slot: string; phone: string; timeZone: string };

export const submissionIdPattern = /^([a-zA-Z\d-]{16,128})?$/;

export const lineInWords = ({ name, quantity }: { name: string; quantity?: number }): string =>
  quantity ? `${quantity.toLocaleString("en-US")} × ${name}` : name;

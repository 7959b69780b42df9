import type { Invitee } from "#domain/site/booking.ts";
import type { AskedFor } from "./request.ts";
export const botCheckAction = "contact_form_submit";
/** Sent in place of a token when the bot check is off or its script failed. */
export const placeholderToken = "recaptcha-disabled";

export const submissionMessages = {
  stored: { title: "Success!", text: "Form submitted. Please schedule your appointment." },
  repeat: { title: "Form Submitted", text: "Please schedule your appointment now." },
  honeypot: "Your message has been sent. We'll contact you shortly.",
  failed: "Form submission failed",
};

export const unreachableMessage =
  "We could not reach our server. Check your connection and try again.";

export type Submitted = { reference: string; repeat: boolean; receiptCookie: string };

/** What the holder of a receipt cookie may see of their own lead. */
export type Receipt = {
  reference: string;
  invitee: Invitee;
  /** The number we would ring, if the lead has one that can be dialled. */
  callPhone: string | null;
  callAt: number | null;
  asked: AskedFor;
  payUrl: string | null;
  /** Then its answers are not shown to the visitor, and staff's edits outlast a correction. */
  isEditedByStaff: boolean;
  /** In cents, if a price changed between their seeing the total and sending the form. */
  priceChange: { from: number; to: number | null } | null;
};

export type CallRequestInput = { reference: string; slot: string; phone: string; timeZone: string };

export const submissionIdPattern = /^([a-zA-Z\d-]{16,128})?$/;

export const lineInWords = ({ name, quantity }: { name: string; quantity?: number }): string =>
  quantity ? `${quantity.toLocaleString("en-US")} × ${name}` : name;

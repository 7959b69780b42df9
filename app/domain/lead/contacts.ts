import { telHref } from "#domain/input/phone.ts";
import type { Activity } from "#domain/staff/timeline.ts";
import { describeLead, firstLines, type LeadLine } from "./describe.ts";
import type { FieldName } from "./fields.ts";
import type { Lead } from "./lead.ts";

/** An address in lower case, or a number's digits. It is the sender's own, or that of the employer whom they named. */
export type Contact = { role: "own" | "employer"; kind: "email" | "phone"; value: string };

/** These are about someone other than the lead's sender. */
export const employerContactFields = [
  "employerContactName",
  "employerPhone",
  "employerEmail",
] as const satisfies FieldName[];

/** Without an extension, which colleagues' numbers differ by, or the zeros that only some callers dial. */
function digitsToCompare(phone: string): string | undefined {
  return telHref(phone)?.match(/[1-9]\d*/)?.[0];
}

type WrittenContact = Contact & { text: string };

function contactOf(
  { kind, name }: Pick<LeadLine, "kind" | "name">,
  text: string,
): WrittenContact[] {
  if (kind !== "email" && kind !== "phone") return [];
  const value = kind === "email" ? text.includes("@") && text.toLowerCase() : digitsToCompare(text);
  const role = employerContactFields.some((each) => each === name) ? "employer" : "own";
  return value ? [{ role, kind, value, text }] : [];
}

/** The addresses and numbers in a lead's answers. */
export function contactsIn(lead: Lead): WrittenContact[] {
  return describeLead(lead).flatMap((line) => contactOf(line, line.value));
}

/** Those that an entry of its timeline records. */
export function contactsRecordedIn(activity: Activity): Contact[] {
  if (activity.kind === "call_cancelled") return contactOf({ kind: "phone" }, activity.phone);
  if (!("changes" in activity)) return [];
  return activity.changes.flatMap(({ label, from, to }) => {
    const line = firstLines.find((each) => each.label === label) ?? {};
    return [from, to].flatMap((text) => contactOf(line, text));
  });
}

/** The last nine digits of a number are the same with or without its country code. */
export const endingOf = ({ kind, value }: Contact): string =>
  kind === "phone" ? value.slice(-9) : value;

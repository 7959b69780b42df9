import * as z from "zod/mini";
import { readTypedDate } from "./date.ts";
import { isEmailAddress } from "./email.ts";
import { parseQuantity, quantityMessage } from "./quantity.ts";

export type FieldErrors = Record<string, string>;
type Field<Value> = z.ZodMiniType<Value>;
type Refuse = (message: string) => never;

export const maxLineLength = 254;
const maxParagraphsLength = 5000;

// Control characters, and the invisible marks that contacts apps wrap around a copied number.
const invisible =
  /(?![\n\t])[\p{Cc}\u00AD\u200B\u200E\u200F\u202A-\u202E\u2060\u2066-\u2069\uFEFF]/gu;

function tidyParagraphs(text: string): string {
  const withPlainLineEnds = text.toWellFormed().replaceAll(/\r\n?|[\v\u2028\u2029]/g, "\n");
  return withPlainLineEnds.replaceAll(invisible, "").normalize().trim();
}

export function tidyLine(text: string): string {
  return tidyParagraphs(text).replaceAll(/\s+/g, " ");
}

function transform<Input, Value>(
  read: (input: Input, refuse: Refuse) => Value,
): z.ZodMiniType<Value, Input> {
  return z.transform((input: Input, context) =>
    read(input, (message) => {
      context.issues.push({ code: "custom", message, input });
      return z.NEVER;
    }),
  );
}

/** A field that may be missing, read by a function that calls `refuse` on what it cannot take. */
export function field<Value>(read: (input: unknown, refuse: Refuse) => Value): Field<Value> {
  return z.pipe(z.optional(z.unknown()), transform(read));
}

function readText(
  input: unknown,
  refuse: Refuse,
  requiredMessage?: string,
  tidy = tidyLine,
  limit = maxLineLength,
): string {
  const typed = input ?? "";
  if (typeof typed !== "string") return refuse("This must be text");
  const value = tidy(typed);
  if (!value && requiredMessage) return refuse(requiredMessage);
  if (value.length <= limit || [...value].length <= limit) return value;
  return refuse(`Use ${limit.toLocaleString("en-US")} characters or fewer`);
}

export function line(requiredMessage?: string): Field<string> {
  return field((input, refuse) => readText(input, refuse, requiredMessage));
}

export function paragraphs(requiredMessage?: string): Field<string> {
  return field((input, refuse) =>
    readText(input, refuse, requiredMessage, tidyParagraphs, maxParagraphsLength),
  );
}

/** A line that, if it is given, must also pass `read`. */
function formattedLine(
  requiredMessage: string | undefined,
  read: (text: string, refuse: Refuse) => string,
): Field<string> {
  return z.pipe(
    line(requiredMessage),
    transform((text: string, refuse) => text && read(text, refuse)),
  );
}

export function email(requiredMessage?: string): Field<string> {
  return formattedLine(requiredMessage, (text, refuse) => {
    // An address gets copied as "Pat <pat@example.com>", as a mailto link, or with the full stop
    // after it; a Japanese keyboard types it full-width.
    const bare = text
      .normalize("NFKC")
      .replace(/^[^<>]*<([^<>]+)>$/, "$1")
      .replaceAll(/^mailto:|[.,;]$/gi, "");
    return isEmailAddress(bare) ? bare : refuse("Invalid email address");
  });
}

export function calendarDate(requiredMessage: string): Field<string> {
  return formattedLine(requiredMessage, (text, refuse) => {
    const reading = readTypedDate(text);
    return "date" in reading ? reading.date : refuse(reading.problem);
  });
}

export function matchChoice<Id extends string>(ids: readonly Id[], input: unknown): Id | undefined {
  return ids.find((id) => typeof input === "string" && id === tidyLine(input).toLowerCase());
}

export function choice<Id extends string>(ids: readonly Id[], message: string): Field<Id> {
  return field((input, refuse) => matchChoice(ids, input) ?? refuse(message));
}

export const tick = field((input, refuse) => {
  const answer = input && typeof input === "object" ? undefined : String(input ?? "");
  if (matchChoice(["true", "on", "yes", "1"], answer)) return true;
  if (matchChoice(["false", "off", "no", "0", ""], answer) !== undefined) return false;
  return refuse("This must be true or false");
});

export const quantity = field((input, refuse) => {
  const typed = input ?? "";
  if (typeof typed !== "string" && typeof typed !== "number") return refuse(quantityMessage);
  return parseQuantity(tidyLine(String(typed))) ?? refuse(quantityMessage);
});

/** Each message under its field's dotted name. */
export function fieldErrors(error: z.core.$ZodError): FieldErrors {
  return Object.fromEntries(error.issues.map(({ path, message }) => [path.join("."), message]));
}

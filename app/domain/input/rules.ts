import * as z from "zod/mini";
import type { FieldErrors } from "#app/lib/result.ts";
import { readTypedDate, thisCentury } from "./date.ts";
import { isEmailAddress } from "./email.ts";
import { maxQuantity, parseQuantity, quantityMessage } from "./numbers.ts";
import { isFarOver, tidyLine, tidyParagraphs } from "./text.ts";

export type Rule<Value> = z.ZodMiniType<Value>;
type Refuse = (message: string) => never;

export const maxLineLength = 254;
const maxParagraphsLength = 5000;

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

/** Clean input, in JSON Schema, for the API's description. A rule may forgive more than this. */
export type Shape = z.core.JSONSchema.JSONSchema;

export const shapes = new WeakMap<object, Shape>();

/** A rule for input that may be missing. `read` calls `refuse` on what it cannot take. */
export function rule<Value>(
  read: (input: unknown, refuse: Refuse) => Value,
  shape?: Shape,
): Rule<Value> {
  const anything = z.optional(z.unknown());
  if (shape) shapes.set(anything, shape);
  return z.pipe(anything, transform(read));
}

const tooLong = (limit: number): string =>
  `Use ${limit.toLocaleString("en-US")} characters or fewer`;

function readText(
  input: unknown,
  refuse: Refuse,
  requiredMessage?: string,
  tidy = tidyLine,
  limit = maxLineLength,
): string {
  const typed = input ?? "";
  if (typeof typed !== "string") return refuse("This must be text");
  if (isFarOver(limit, typed)) return refuse(tooLong(limit));
  const value = tidy(typed);
  if (!value && requiredMessage) return refuse(requiredMessage);
  return value.length <= limit || [...value].length <= limit ? value : refuse(tooLong(limit));
}

export function line(requiredMessage?: string): Rule<string> {
  return rule((input, refuse) => readText(input, refuse, requiredMessage), {
    type: "string",
    maxLength: maxLineLength,
  });
}

export function paragraphs(requiredMessage?: string): Rule<string> {
  return rule(
    (input, refuse) =>
      readText(input, refuse, requiredMessage, tidyParagraphs, maxParagraphsLength),
    { type: "string", maxLength: maxParagraphsLength },
  );
}

/** A line that, if it is given, must also pass `read`. */
function formattedLine(
  shape: Shape,
  requiredMessage: string | undefined,
  read: (text: string, refuse: Refuse) => string,
): Rule<string> {
  return rule(
    (input, refuse) => {
      const text = readText(input, refuse, requiredMessage);
      return text === z.NEVER ? text : text && read(text, refuse);
    },
    { type: "string", ...shape },
  );
}

export const invalidAddressMessage = "Invalid email address";

export function email(requiredMessage?: string): Rule<string> {
  const shape = { format: "idn-email", maxLength: maxLineLength };
  return formattedLine(shape, requiredMessage, (text, refuse) => {
    // An address gets copied as "Pat <pat@example.com>", as a mailto link, or with the full stop
    // after it; a Japanese keyboard types it full-width, and a phone curls its apostrophe.
    const bare = text
      .normalize("NFKC")
      .replaceAll("。", ".")
      .replaceAll("’", "'")
      .replace(/^[^<>]*<([^<>]+)>$/, "$1")
      .replaceAll(/^mailto:|[.,;]$| (?=@)|(?<=@) /gi, "");
    // Unfolding can lengthen it, so the limit is checked again.
    if ([...bare].length > maxLineLength) return refuse(tooLong(maxLineLength));
    return isEmailAddress(bare) ? bare : refuse(invalidAddressMessage);
  });
}

export function calendarDate(requiredMessage?: string): Rule<string> {
  return formattedLine(
    { format: "date", pattern: thisCentury.source },
    requiredMessage,
    (text, refuse) => {
      const reading = readTypedDate(text);
      return "date" in reading ? reading.date : refuse(reading.problem);
    },
  );
}

export function matchChoice<Id extends string>(ids: readonly Id[], input: unknown): Id | undefined {
  if (typeof input !== "string" || isFarOver(maxLineLength, input)) return undefined;
  const chosen = tidyLine(input).toLowerCase();
  return ids.find((id) => id === chosen);
}

export function choice<Id extends string>(ids: readonly Id[], message: string): Rule<Id> {
  return rule((input, refuse) => matchChoice(ids, input) ?? refuse(message), { enum: [...ids] });
}

export const checkbox = rule(
  (input, refuse) => {
    const answer = input && typeof input === "object" ? undefined : String(input ?? "");
    if (matchChoice(["true", "on", "yes", "1"], answer)) return true;
    if (matchChoice(["false", "off", "no", "0", ""], answer) !== undefined) return false;
    return refuse("This must be true or false");
  },
  { type: "boolean" },
);

export const quantityShape: Shape = { type: "integer", minimum: 0, maximum: maxQuantity };

export const quantity = rule((input, refuse) => {
  const typed = input ?? "";
  if (typeof typed !== "string" && typeof typed !== "number") return refuse(quantityMessage);
  return parseQuantity(typed) ?? refuse(quantityMessage);
}, quantityShape);

export function fieldErrors(error: z.core.$ZodError): FieldErrors {
  return Object.fromEntries(error.issues.map(({ path, message }) => [path.join("."), message]));
}

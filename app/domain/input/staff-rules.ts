import * as z from "zod/mini";
import { officeInstant } from "#domain/time/office-days.ts";
import { amountMessage, maxCents, parseAmount } from "./numbers.ts";
import { line, matchChoice, rule, shapes, type Rule, type Shape } from "./rules.ts";

// Rules that only staff calls use. They are apart from the others, which every visitor to the form downloads.

export const isBlank = (input: unknown): boolean =>
  input === undefined || input === null || (typeof input === "string" && !input.trim());

/** Adds to a rule's shape what cannot be read from its checks. */
export function described<Value>(checked: Rule<Value>, shape: Shape): Rule<Value> {
  shapes.set(checked, shape);
  return checked;
}

export function optionalChoice<Id extends string>(ids: readonly Id[]): Rule<Id | undefined> {
  return rule(
    (input, refuse) =>
      isBlank(input)
        ? undefined
        : (matchChoice(ids, input) ?? refuse(`Use one of: ${ids.join(", ")}`)),
    { enum: [...ids] },
  );
}

export function shortLine(limit: number, requiredMessage?: string): Rule<string> {
  return line(requiredMessage).check(z.maxLength(limit, `Use ${limit} characters or fewer`));
}

/** Dollars as they are typed, in cents. A blank is `null`. */
export const typedAmount = rule((input, refuse) =>
  isBlank(input) ? null : (parseAmount(String(input)) ?? refuse(amountMessage)),
);

export const wholeCents = rule(
  (input, refuse) => {
    if (isBlank(input)) return null;
    const isWhole =
      typeof input !== "object" && /^\d+$/.test(String(input).trim()) && Number(input) <= maxCents;
    return isWhole ? Number(input) : refuse("Use a whole number of cents, such as 129950");
  },
  { type: ["integer", "null"], minimum: 0, maximum: maxCents },
);

const since1970 = /^(19[7-9]|[2-9])/;

/** An ISO time, in milliseconds. A date by itself stands for `clockHour` of that day in New York. */
export function isoInstant(clockHour: number): Rule<number | null> {
  return rule(
    (input, refuse) => {
      if (isBlank(input)) return null;
      // In an address, the "+" of an offset arrives as a space.
      const text =
        typeof input === "string"
          ? input
              .trim()
              .toUpperCase()
              .replace(/(T.+) /, "$1+")
          : "";
      if (z.iso.date().safeParse(text).success) return officeInstant(text, clockHour);
      const isTime =
        /^\d{4}-\d\d-\d\dT[\d:.]+(Z|[+-]\d\d:?\d\d)$/.test(text) &&
        z.iso.date().safeParse(text.slice(0, 10)).success;
      return isTime && since1970.test(text) && Date.parse(text) >= 0
        ? Date.parse(text)
        : refuse("Use an ISO time with its zone, such as 2027-06-01T14:00:00Z");
    },
    { type: ["string", "null"], format: "date-time", pattern: since1970.source },
  );
}

/** Reads only the fields that are given, so that a change leaves the rest as it is. */
export function onlyGiven<Rules extends Record<string, Rule<unknown>>>(
  rules: Rules,
  input: Record<string, unknown>,
): Rule<{ [Name in keyof Rules]?: z.output<Rules[Name]> }> {
  const given = Object.entries(rules).filter(([name]) => input[name] !== undefined);
  return z.object(Object.fromEntries(given)) as Rule<unknown> as Rule<never>;
}

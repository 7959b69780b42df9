import * as z from "zod/mini";
import { readTypedDate } from "#domain/input/date.ts";
import { amountMessage, parseAmount, parseQuantity, plainAmount } from "#domain/input/numbers.ts";
import { telHref } from "#domain/input/phone.ts";
import { calendarDate, email, rule, type Rule } from "#domain/input/rules.ts";
import { isBlank, shortLine } from "#domain/input/staff-rules.ts";
import { tidyLine } from "#domain/input/text.ts";
import { formatMoney } from "#domain/pricing/money.ts";
import { formatCalendarDate } from "#domain/time/format.ts";
import { clockTime } from "#domain/time/hours-in-words.ts";
import { addDays } from "#domain/time/office-days.ts";

/** A blank amount or time is `null`, and blank text is "". */
export type Value = string | number | null;

/** How one kind of value is read from a form, put in a form, and said in a review. */
export type Kind = {
  rule: Rule<Value>;
  typed: (value: Value) => string;
  inWords: (value: Value) => string;
};

function textKind(rule: Rule<string>, inWords = (text: string): string => text): Kind {
  return {
    rule,
    typed: (value) => String(value ?? ""),
    inWords: (value) => (value ? inWords(String(value)) : "None"),
  };
}

/** A line that, if it is not blank, must pass `read`. */
function checkedLine(
  limit: number,
  read: (text: string) => string | null,
  message: string,
): Rule<string> {
  return rule((input, refuse) => {
    const typed = String(input ?? "");
    if (typed.trim().length > limit) return refuse(`Use ${limit} characters or fewer`);
    return tidyLine(typed) && (read(tidyLine(typed)) ?? refuse(message));
  });
}

const maxPriceCents = 100_000_00;

function priceKind(whenBlank: string | null): Kind {
  return {
    rule: rule((input, refuse) => {
      const text = tidyLine(String(input ?? "").slice(0, 100));
      if (!text || /^contact us$/i.test(text)) return whenBlank ? null : refuse("Enter an amount");
      const cents = parseAmount(text);
      if (cents === null) return refuse(amountMessage);
      return cents > 0 && cents <= maxPriceCents
        ? cents
        : refuse(`Enter an amount from $0.01 to ${formatMoney(maxPriceCents)}`);
    }),
    typed: (value) => plainAmount(value as number | null),
    inWords: (value) => (value === null ? (whenBlank ?? "") : formatMoney(Number(value))),
  };
}

/** An address is often copied without its "https://". */
function httpsAddress(text: string): string | null {
  const whole = /^[a-z][a-z\d+-]*:/i.test(text) ? text : `https://${text}`;
  if (!/^https:\/\/[^\s/@?#\\]+\.[^\s/@?#\\]+([/?#]\S*)?$/i.test(whole)) return null;
  try {
    return new URL(whole).href;
  } catch {
    return null;
  }
}

const maxClosedDates = 200;

/** A date to a line, or two joined by "to" for every day between them. It is stored as ISO dates, a space apart. */
const dateList = rule((input, refuse) => {
  const dates = new Set<string>();
  for (const line of String(input ?? "")
    .slice(0, 10_000)
    .split(/[\n;]|(?<=\d{4}(?:-\d\d-\d\d)?),/)
    .map(tidyLine)
    .filter(Boolean)) {
    const readings = line.split(/ (?:to|through|until|[-–]) /i).map(readTypedDate);
    const [first = "", last = first, extra] = readings.flatMap((reading) =>
      "date" in reading ? reading.date : [],
    );
    const problem =
      readings.find((reading) => "problem" in reading)?.problem ??
      ((last < first || extra) && "Give the first day, then the last");
    if (problem) return refuse(`“${line.slice(0, 60)}”: ${problem}`);
    for (let date = first; date <= last && dates.size <= maxClosedDates; date = addDays(date, 1))
      dates.add(date);
  }
  return dates.size > maxClosedDates
    ? refuse(`Use ${maxClosedDates} days or fewer. Remove those that have passed`)
    : [...dates].toSorted().join(" ");
});

/** The hash of the picture, and its width at a height of 40 pixels. */
export const logoPattern = /^([\da-f]{32})-(\d{1,3})$/;

export const kinds = {
  price: priceKind("Contact us"),
  optionalFee: priceKind("Not shown"),
  fee: priceKind(null),
  count: {
    rule: rule(
      (input, refuse) =>
        parseQuantity(String(input)) || refuse("Enter a whole number from 1 to 10,000"),
    ),
    typed: String,
    inWords: String,
  },
  name: textKind(shortLine(80, "Enter the name of the business")),
  text: textKind(shortLine(200)),
  phone: textKind(
    checkedLine(40, (text) => telHref(text) && text, "Enter a phone number that can be dialled"),
  ),
  email: textKind(email()),
  // Its lines are joined, since it is shown on one.
  address: textKind(
    z.pipe(
      z.transform((input: unknown) =>
        String(input ?? "")
          .trim()
          .replaceAll(/,?\s*\n\s*/g, ", "),
      ),
      shortLine(200) as z.ZodMiniType<string, string>,
    ),
  ),
  link: textKind(checkedLine(500, httpsAddress, "Enter an address that starts with https://")),
  linkOrPath: textKind(
    checkedLine(
      500,
      (text) => (/^\/(?![/\\])\S*$/.test(text) ? text : httpsAddress(text)),
      "Enter an address that starts with https://, or a page of this site, such as /pricing",
    ),
  ),
  date: textKind(calendarDate(), formatCalendarDate),
  dates: {
    ...textKind(dateList, (dates) => dates.split(" ").map(formatCalendarDate).join("; ")),
    typed: (value) => String(value).replaceAll(" ", "\n"),
  },
  time: {
    rule: rule((input, refuse) => {
      if (isBlank(input)) return null;
      return /^([01]?\d|2[0-3])(\.5)?$|^24$/.test(String(input))
        ? Number(input)
        : refuse("Choose a time");
    }),
    typed: (value) => String(value ?? ""),
    inWords: (value) => (value === null ? "Closed" : clockTime(Number(value))),
  },
  logo: textKind(
    checkedLine(40, (text) => (logoPattern.test(text) ? text : null), "Choose the picture again"),
    () => "A picture",
  ),
} satisfies Record<string, Kind>;

export const maxLogoBytes = 40_000;

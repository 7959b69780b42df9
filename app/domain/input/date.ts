import { withPlainDigits } from "./numbers.ts";
type Reading = { date: string } | { problem: string };

export const thisCentury = /^20\d\d/;

const months =
  "january february march april may june july august september october november december".split(
    " ",
  );

/** Year, month and day, or "ambiguous" where day and month could be either way round. */
function splitDate(text: string): number[] | "ambiguous" | null {
  const written = text.toLowerCase().replace(/[t ]00:00(:00(\.0+)?)?z?$/, "");
  if (/[^a-z\d\s,./\p{Pd}]/u.test(written)) return null;
  const parts = written.replace(/(\d)(st|nd|rd|th)\b/, "$1").match(/[a-z]+|\d+/g) ?? [];
  if (parts.length !== 3) return null;

  const yearAt = parts.findIndex((part) => /^\d{4}$/.test(part));
  if (yearAt !== 0 && yearAt !== 2) return null;
  const year = Number(parts.splice(yearAt, 1)[0]);

  const word = parts.find((part) => /^[a-z]{3,}$/.test(part));
  if (word) {
    const month = months.findIndex((name) => name.startsWith(word)) + 1;
    return month === 0 ? null : [year, month, Number(parts.find((part) => part !== word))];
  }
  const [first = 0, second = 0] = parts.map(Number);
  if (yearAt === 0 || second > 12 || first === second) return [year, first, second];
  return first > 12 ? [year, second, first] : "ambiguous";
}

/** Reads a calendar date as people write it, giving YYYY-MM-DD. No time zone is involved. */
export function readTypedDate(text: string): Reading {
  const parts = splitDate(withPlainDigits(text));
  if (parts === "ambiguous") {
    return { problem: "The day and month could be either way round: write the date as YYYY-MM-DD" };
  }
  if (!parts) return { problem: "Enter the date as YYYY-MM-DD, with no time" };

  const [year = 0, month = 0, day = 0] = parts;
  if (!thisCentury.test(String(year))) return { problem: "Enter a year from 2000 to 2099" };
  const date = new Date(Date.UTC(year, month - 1, day));
  if (date.getUTCMonth() !== month - 1 || date.getUTCDate() !== day) {
    return { problem: "That date does not exist: check the day and month" };
  }
  return { date: date.toISOString().slice(0, 10) };
}

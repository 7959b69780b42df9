import { withPlainDigits } from "./digits.ts";
import { isFarOver, tidyLine } from "./text.ts";
export const maxCents = 999_999_999_99;

export const amountMessage = "Enter dollars and cents, such as 1,299.50";

/** Dollars as people type or paste them, such as "$1,299.5", in cents. `null` if it is not an amount. */
export function parseAmount(typed: string): number | null {
  if (isFarOver(20, typed)) return null;
  const text = withPlainDigits(tidyLine(typed)).replace(/^(usd? ?)?\$? ?| ?(\$|usd)$/gi, "");
  // "1,29" is refused: it may be 1.29 or a slip for 1,290.
  const [, dollars, cents = ""] =
    text.match(/^(\d+|[1-9]\d{0,2}(?:[, '’]\d{3})+|(?=\.\d))(?:\.(\d{0,2}))?$/) ??
    text.match(/^([1-9]\d{0,2}(?:[. ]\d{3})+),(\d{2})$/) ??
    [];
  if (dollars === undefined) return null;
  const amount = Number(dollars.replaceAll(/\D/g, "") + cents.padEnd(2, "0"));
  return amount <= maxCents ? amount : null;
}

/** Cents as they stand in a text box or a spreadsheet: "1299.50", "449", or blank. */
export function plainAmount(cents: number | null): string {
  return cents === null ? "" : (cents / 100).toFixed(cents % 100 ? 2 : 0);
}

import { isFarOver, tidyLine } from "./text.ts";

const digit = /\p{Nd}/u;

/** Unicode keeps each script's digits in a run from 0 to 9, so a digit's value is its place in the run. */
function valueOfDigit(character: string): number {
  const code = character.codePointAt(0) ?? 0;
  let start = code;
  while (digit.test(String.fromCodePoint(start - 1))) start--;
  return (code - start) % 10;
}

/** Full-width forms, and the digits of any script, as their ASCII equals. */
export function withPlainDigits(text: string): string {
  return text
    .normalize("NFKC")
    .replaceAll(/(?!\d)\p{Nd}/gu, (found) => String(valueOfDigit(found)));
}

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

export const maxQuantity = 10_000;
export const quantityMessage = "Enter a whole number from 0 to 10,000";

/** A head count as people type it: " 27 ", "1,000", or nothing for 0. `null` if it is not one. */
export function parseQuantity(typed: string | number): number | null {
  if (isFarOver(10, String(typed))) return null;
  const text = withPlainDigits(tidyLine(String(typed)));
  if (!/^(\d*|[1-9]\d{0,2}([, '’٬]\d{3})+)$/.test(text)) return null;
  const quantity = Number(text.replaceAll(/\D/g, ""));
  return quantity <= maxQuantity ? quantity : null;
}

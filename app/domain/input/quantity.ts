import { withPlainDigits } from "./digits.ts";
import { isFarOver, tidyLine } from "./text.ts";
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

import { withPlainDigits } from "./numbers.ts";
const number =
  /(\+?)\(?(\d(?:[\d\s().\p{Pd}]|\/(?=\d))*)(?:,?\s*(?:x|ext\.?|extension|#)\s*(\d+))?/giu;

/** A link that dials the first number in the text, or `null` if it holds none. */
export function telHref(text: string): string | null {
  for (const [, plus, written = "", extension] of withPlainDigits(text).matchAll(number)) {
    // In "+44 (0)20 ..." the bracketed zero is dialled only from inside the country.
    const digits = (plus ? written.replace("(0)", "") : written).replaceAll(/\D/g, "");
    if (digits.length < 7 || digits.length > 17) continue;
    return `tel:${plus}${digits}${extension ? `;ext=${extension}` : ""}`;
  }
  return null;
}

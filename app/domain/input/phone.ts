import { withPlainDigits } from "./text.ts";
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

const northAmerica = /^(the )?(u\.?s\.?(a\.?)?|united states( of america)?|america|canada)$/i;

/** The number with its country code, or `null` if that would be a guess. */
export function internationalNumber(text: string, country: string): string | null {
  const [dialled = ""] = telHref(text)?.slice("tel:".length).split(";") ?? [];
  if (/^(\+|00)[1-9]/.test(dialled)) return dialled.replace(/^00/, "+");
  return northAmerica.test(country.trim()) && /^1?[2-9]\d{9}$/.test(dialled)
    ? `+1${dialled.slice(-10)}`
    : null;
}

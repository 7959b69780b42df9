// Control characters, and the invisible marks that contacts apps wrap around a copied number.
const invisible =
  /(?![\n\t])[\p{Cc}\u00AD\u200B\u200E\u200F\u202A-\u202E\u2060\u2066-\u2069\uFEFF]/gu;

// Normalising sorts each run of accents, in time that grows with the square of the run's length.
// Unicode allows 30 in a row for any real text, so a longer run is left as it is.
const longRunOfMarks = /(\p{M}{31,})/u;

/** Tidying shrinks real text by less than this factor, so anything longer is over the limit. */
export function isFarOver(limit: number, typed: string): boolean {
  return typed.trim().length > limit * 4;
}

export function tidyParagraphs(text: string): string {
  return text
    .replaceAll(/\p{Surrogate}/gu, "\uFFFD")
    .replaceAll(/\r\n?|[\v\u2028\u2029]/g, "\n")
    .replaceAll(invisible, "")
    .split(longRunOfMarks)
    .map((part, index) => (index % 2 === 0 ? part.normalize() : part))
    .join("")
    .trim();
}

export function tidyLine(text: string): string {
  return tidyParagraphs(text).replaceAll(/\s+/g, " ");
}

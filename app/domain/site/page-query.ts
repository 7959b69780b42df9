import type { Catalogue } from "#domain/catalogue/catalogue.ts";

/** How a page reads its query. The page is given only what `read` gives, and is cached under what `write` gives. */
export type PageQuery<Choices> = {
  read(query: URLSearchParams, catalogue: Catalogue): Choices;
  /** The one query that stands for these choices, or `null` if this page is not to be cached. */
  write(choices: Choices, catalogue: Catalogue): string | null;
};

export const queryOf = (link: string): string => link.split("?")[1] ?? "";

export function withQuery(path: string, query: URLSearchParams): string {
  return String(query) ? `${path}?${query}` : path;
}

/**
 * Undoes what mail and chat programs do to a link: they escape its "&" once or twice, encode the
 * whole query, start their own tags with a second "?", and take in the punctuation that follows it.
 */
export function repairedPairs(query: URLSearchParams): [string, string][] {
  const pairs = [...query].flatMap(([name, value]): [string, string][] => {
    // A tag's value is free text, which may really hold any of these.
    if (/^(amp;)*utm_/.test(name)) return [[name, value]];
    return `${name}=${value}`.split(/[&?]/).map((pair) => {
      const [key = "", text = ""] = pair.split("=");
      return [key, text.replace(/[\s.,;:!)\]>"'”]{1,5}$/, "")];
    });
  });
  return pairs
    .map(([name, value]): [string, string] => [
      name
        .replace(/^(amp;|#38;)+/i, "")
        .trim()
        .toLowerCase(),
      value,
    ])
    .filter(([name]) => name);
}

/** All of a page's own parameters are ids, numbers or true and false, so their case does not matter. */
export function readPageQuery<Choices>(
  catalogue: Catalogue,
  { read }: PageQuery<Choices>,
  query: URLSearchParams,
): Choices {
  return read(
    new URLSearchParams(repairedPairs(query).map(([name, value]) => [name, value.toLowerCase()])),
    catalogue,
  );
}

/** A path without its capitals, or the space, slash or punctuation that a sentence has left on its end. */
export function tidyPath(path: string): string {
  return path.toLowerCase().replace(/(?<=.)([\s/.,;:!)\]'">]|%20|%22|%3e){1,5}$/, "");
}

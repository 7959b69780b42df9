import { and, or, sql, type SQL } from "drizzle-orm";
import { withPlainDigits } from "#domain/input/digits.ts";
import { telHref } from "#domain/input/phone.ts";
import { fieldNames, leadFields } from "#domain/lead/fields.ts";
import { textAnswer, type LeadData } from "#domain/lead/record.ts";
import { leads } from "./schema.ts";

function fold(text: string): string {
  const withoutAccents = text.normalize("NFKD").replaceAll(/\p{M}/gu, "");
  // Upper case first, so that "ß" meets "ss".
  return withoutAccents
    .toUpperCase()
    .toLowerCase()
    .replaceAll("ς", "σ")
    .replaceAll(/['’‘,\p{Pd}]/gu, "");
}

const digitsOf = (text: string): string => withPlainDigits(text).replaceAll(/\D/g, "");

const bytesPerAnswer = 300;

/** Folding can make a text eleven times as long, and a row over 100 KB cannot be restored. */
function clipped(text: string): string {
  if (text.length * 3 <= bytesPerAnswer) return text;
  return text.slice(0, new TextEncoder().encodeInto(text, new Uint8Array(bytesPerAnswer)).read);
}

const searchedFields = fieldNames.filter((name) => leadFields[name].isSearched);

/** What a search looks through: folded once, when the lead is written. */
export function searchTextOf(lead: LeadData): string {
  const answers = searchedFields.map((name) => {
    const text = textAnswer(lead, name);
    return text && (leadFields[name].kind === "phone" ? digitsOf(text) : fold(text));
  });
  return [fold(lead.reference), ...answers, digitsOf(lead.callRequest?.phone ?? "")]
    .flatMap((text) => (text ? clipped(text) : []))
    .join(" ");
}

// Not LIKE: D1 refuses a pattern over 50 bytes, and "%" and "_" would need escaping.
const contains = (text: string): SQL => sql`instr(${leads.searchText}, ${text}) > 0`;

export function matchesSearch(query: string): SQL | undefined {
  if (!query) return undefined;
  const everyWord = and(...query.split(" ").map((word) => contains(fold(word))));
  if (!/^[\d\s()+./\p{Pd}]+((x|ext\.?|#) ?\d+)?$/iu.test(withPlainDigits(query))) return everyWord;
  // The last nine digits are the same with or without a country code or a trunk zero.
  const number = digitsOf(telHref(query)?.split(";")[0] ?? query).slice(-9);
  return number ? or(contains(number), contains(fold(query))) : everyWord;
}

import { and, or, sql, type SQL } from "drizzle-orm";
import { withPlainDigits } from "#domain/input/numbers.ts";
import { telHref } from "#domain/input/phone.ts";
import { fieldNames, leadFields } from "#domain/lead/fields.ts";
import { textAnswer, type Lead } from "#domain/lead/lead.ts";
import { orderOf } from "#domain/lead/order.ts";
import { subjectOf } from "#domain/lead/subject.ts";
import type { Activity } from "#domain/staff/timeline.ts";

/** Letters that Unicode does not take apart, as people type them on an English keyboard. */
const plainLetters: Record<string, string> = {
  ł: "l",
  ø: "o",
  đ: "d",
  ð: "d",
  þ: "th",
  æ: "ae",
  œ: "oe",
  ħ: "h",
  ς: "σ",
};

/**
 * Folding removes case, accents and some punctuation, so that a search ignores them.
 * If this changes, raise `indexVersion`, and have a migration mark every note to be folded again.
 */
function fold(text: string): string {
  const withoutAccents = text.normalize("NFKD").replaceAll(/\p{M}/gu, "");
  // Upper case first, so that "ß" meets "ss".
  return withoutAccents
    .toUpperCase()
    .toLowerCase()
    .replaceAll(/[^ -~]/gu, (letter) => plainLetters[letter] ?? letter)
    .replaceAll(/['’‘,()\p{Pd}]/gu, "")
    .replaceAll(/\s+/g, " ");
}

const digitsOf = (text: string): string => withPlainDigits(text).replaceAll(/\D/g, "");

const maxBytes = { answer: 300, rest: 1500, row: 60_000 };

/** Folding can make a text eleven times as long, and a row over 100 KB cannot be restored. */
function clipped(text: string, bytes: number): string {
  if (text.length * 3 <= bytes) return text;
  return text.slice(0, new TextEncoder().encodeInto(text, new Uint8Array(bytes)).read);
}

const phoneNumber = /(?<=^| )[+(]*\d[\d ()+./\p{Pd}]*(?: ?(?:x|ext\.?|#) ?\d+)?(?= |$)/giu;
const numberInText = /\d(?:[ ()./\p{Pd}]{0,3}\d){6,}/gu;

/** Each word once. A number that is written in groups is there as one word too. */
function wordsOf(text: string): string {
  const numbers = (withPlainDigits(text).match(numberInText) ?? []).map(digitsOf);
  return [...new Set([...numbers, ...fold(text).split(" ")])].join(" ");
}

const searchedFields = fieldNames.filter((name) => leadFields[name].isSearched);

/** Its place, its courses and its message. */
function otherWords(lead: Lead): string {
  const { ownCourse, exactCourse, headCounts, lines } = orderOf(lead);
  const texts = [
    lead.city,
    lead.state,
    lead.country,
    ownCourse?.courseTitle,
    exactCourse?.title,
    subjectOf(lead),
    ...headCounts.map(({ courseTitle }) => courseTitle),
    ...lines.map(({ name }) => name),
    lead.source,
    lead.message,
  ];
  return wordsOf(texts.join(" "));
}

/** The text that a search looks through. It is folded once, when the lead is written. */
export function searchTextOf(lead: Lead): string {
  const answers = searchedFields.map((name) => {
    const text = textAnswer(lead, name);
    return text && (leadFields[name].kind === "phone" ? digitsOf(text) : fold(text));
  });
  const room = maxBytes.row - new TextEncoder().encode(JSON.stringify(lead)).length;
  return [fold(lead.reference), ...answers, digitsOf(lead.callRequest?.phone ?? "")]
    .flatMap((text) => (text ? clipped(text, maxBytes.answer) : []))
    .concat(clipped(otherWords(lead), Math.max(room, maxBytes.rest)))
    .join(" ");
}

export const searchTextOfNote = (text: string): string => clipped(wordsOf(text), maxBytes.row);

/** Adds the numbers of any quotes in these entries, with who accepted them and under what purchase order. */
export function withQuoteWords(words: string, activities: Activity[]): string {
  const texts = activities.flatMap((each) => {
    if (each.kind === "quote_accepted") return [each.name, each.purchaseOrder];
    return each.kind === "quote_issued" ? each.number : [];
  });
  return clipped(wordsOf([...texts, words].join(" ")), maxBytes.rest);
}

/** Every word must be found, in the lead or in its notes. A phone number is one word, however it is written. */
export function matchesSearch(query: string): SQL | undefined {
  if (!query) return undefined;
  const text = sql`leads.search_text || ' ' || leads.quote_words || ' ' || coalesce(notes.search_text, '')`;
  // Not LIKE: D1 refuses a pattern over 50 bytes, and "%" and "_" would need escaping.
  // Each note is searched by itself, since all of a lead's together may be longer than D1 allows a text to be.
  const contains = (word: string): SQL => sql`max(instr(${text}, ${word})) > 0`;
  const everyWord = (words: string): SQL | undefined =>
    and(...words.split(/[ \p{Pd}]+/u).map((word) => contains(fold(word))));
  const plain = withPlainDigits(query);
  const numbers = (plain.match(phoneNumber) ?? []).map((number) => {
    // The last nine digits are the same with or without a country code or a trunk zero.
    const ending = digitsOf(telHref(number)?.split(";")[0] ?? number).slice(-9);
    return or(contains(ending), telHref(number) ? contains(fold(number)) : everyWord(number));
  });
  return sql`(select ${and(everyWord(plain.replaceAll(phoneNumber, "")), ...numbers)} from (select 1) left join notes on notes.lead_id = leads.id)`;
}

import { keysOf } from "#app/lib/objects.ts";
import { invalidInput, type FieldErrors, type Result } from "#app/lib/result.ts";
import { weekdays } from "#content/business.ts";
import {
  cprOffer,
  instructorOffers,
  lifeguardOffer,
  swimOffer,
} from "#content/instructor-offers.ts";
import { fieldErrors } from "#domain/input/rules.ts";
import { onlyGiven } from "#domain/input/staff-rules.ts";
import { formatMoney } from "#domain/pricing/money.ts";
import type { RowFacts } from "#domain/pricing/price-book.ts";
import { priceTiers, type TieredWay } from "#domain/pricing/ways-to-buy.ts";
import type { SiteSettings } from "#domain/site/site.ts";
import { amountsOf, hoursOf } from "./business.ts";
import {
  linkKey,
  offerKey,
  tieredWays,
  type Entry,
  type StartingDetails,
  type Values,
} from "./entries.ts";
import { kinds } from "./kinds.ts";

export type ValueChange = {
  key: string;
  label: string;
  from: string;
  to: string;
  /** Whether someone else changed it after this page was opened. */
  isContested?: boolean;
};

export type EditionReview = {
  /** The id of the edition that the old values are from. */
  against: number;
  changes: ValueChange[];
  warnings: string[];
  /** Requested calls at times that the change would close. */
  calls: { reference: string; who: string; at: number }[];
  /** Each must be confirmed, since the site cannot see what a payment page charges. */
  charges: string[];
};

/** Reads the entries that a form holds. One bad value does not hide the others. */
export function readValues(
  entries: Entry[],
  typed: Record<string, unknown>,
): Result<{ values: Values }> {
  const rules = Object.fromEntries(entries.map(({ key, kind }) => [key, kind.rule]));
  const { data, error } = onlyGiven(rules, typed).safeParse(typed);
  return error ? invalidInput(fieldErrors(error)) : { ok: true, values: data as Values };
}

export function changesBetween(entries: Entry[], before: Values, after: Values): ValueChange[] {
  return entries.flatMap(({ key, label, kind }) => {
    const [from = null, to = null] = [before[key], after[key]];
    // A logo is shown, so the review needs its value and not its words.
    const inWords = kind === kinds.logo ? String : kind.inWords;
    return from === to ? [] : { key, label, from: inWords(from), to: inWords(to) };
  });
}

/** What is wrong with values that are each valid alone. */
export function problemsWith(values: Values): FieldErrors {
  const problems: FieldErrors = {};
  for (const index of weekdays.keys()) {
    const opens = values[`opens.${index}`];
    if (opens !== null && Number(opens) >= Number(values[`closes.${index}`]))
      problems[`closes.${index}`] = "Choose a time after it opens";
  }
  if (hoursOf(values, "").week.every((hours) => !hours))
    problems["opens.0"] = "Open on at least one day of the week. For a break, use closed dates";
  if (values.announcementTo && String(values.announcementFrom) > String(values.announcementTo))
    problems.announcementTo = "The last day is before the first";
  return problems;
}

function tierWarnings({ id, name }: RowFacts, way: TieredWay, values: Values): string[] {
  const amounts = amountsOf(values, id)[way];
  const priced = priceTiers.flatMap(({ label }, tier) => {
    const cents = amounts?.[tier];
    return cents ? { label, cents } : [];
  });
  return priced.flatMap(({ label, cents }, index) => {
    const smaller = priced[index - 1];
    if (!smaller || cents <= smaller.cents) return [];
    return `${name}, ${tieredWays[way]}: ${label} costs more a seat (${formatMoney(cents)}) than ${smaller.label} (${formatMoney(smaller.cents)}).`;
  });
}

export function warningsFor(
  rows: readonly RowFacts[],
  changed: string[],
  values: Values,
  today: string,
): string[] {
  const isTouched = (start: string): boolean => changed.some((key) => key.startsWith(start));
  const hasEnded =
    isTouched("announcement") &&
    values.announcement &&
    values.announcementTo &&
    String(values.announcementTo) < today;
  return [
    ...rows.flatMap((row) =>
      keysOf(tieredWays).flatMap((way) =>
        isTouched(`${row.id}.${way}`) ? tierWarnings(row, way, values) : [],
      ),
    ),
    ...(hasEnded ? ["The announcement's last day has passed, so it will not be shown."] : []),
  ];
}

const buttonsOfOffer: Record<string, (keyof SiteSettings["buyButtons"])[]> = {
  [cprOffer.id]: ["freeCpr", "cprInstructor"],
  [lifeguardOffer.id]: ["lifeguardInstructor"],
  [swimOffer.id]: ["swimInstructor"],
};

export function chargesFor(
  rows: readonly RowFacts[],
  changed: string[],
  values: Values,
  buyButtons: SiteSettings["buyButtons"],
): string[] {
  const links = rows.flatMap(({ id, name }) => {
    const { individual } = amountsOf(values, id);
    const isTouched = changed.includes(`${id}.individual`) || changed.includes(linkKey(id));
    return isTouched && values[linkKey(id)] && individual
      ? `The payment link for ${name} charges ${formatMoney(individual)}.`
      : [];
  });
  const buttons = instructorOffers.flatMap(({ id, title }) => {
    const keys = [offerKey(id, "ticketCents"), offerKey(id, "prepaidTickets")];
    const total = keys.reduce((product, key) => product * Number(values[key]), 1);
    const needsConfirming =
      keys.some((key) => changed.includes(key)) &&
      buttonsOfOffer[id]?.some((button) => buyButtons[button]);
    return needsConfirming
      ? `Each buy button of the ${title} offer charges ${formatMoney(total)}.`
      : [];
  });
  return [...links, ...buttons];
}

/** An edition as the owner's pages hold it. */
export type EditionForm = { id: number; changes: Values; details: StartingDetails };

export type EditionHistory = {
  /** Newest first. */
  editions: { id: number; at: number; by: string; changes: ValueChange[] }[];
  currentId: number;
  nextCursor: number | null;
};

/** What an owner asks to publish. */
export type Proposal = {
  /** The id of the edition that the owner's page was drawn from. Only values that differ from it count as their changes. */
  base: number;
  typed: Record<string, unknown>;
  /** In place of typed values: all those of an earlier edition. 0 is the starting values. */
  restore?: number;
};

import { keysOf } from "#app/lib/objects.ts";
import { invalidInput, type FieldErrors, type Result } from "#app/lib/result.ts";
import { discounts } from "#content/discounts.ts";
import type { Catalogue } from "#domain/catalogue/catalogue.ts";
import { amountMessage, parseAmount, parseQuantity } from "#domain/input/numbers.ts";
import { calendarDate } from "#domain/input/rules.ts";
import { tidyLine } from "#domain/input/text.ts";
import { cheaperOrder, type CheaperOrder } from "#domain/pricing/estimate.ts";
import { findPriceRow } from "#domain/pricing/price-book.ts";
import { unitPrice } from "#domain/pricing/ways-to-buy.ts";
import { addDays } from "#domain/time/office-days.ts";
import {
  isRecertification,
  maxValidDays,
  seatsIn,
  type DraftLine,
  type QuoteDraft,
} from "./draft.ts";
import type { Program } from "./quote.ts";

/** A line as it stands on the document. Amounts are in cents. */
export type PricedLine = {
  rowId: string | null;
  name: string;
  quantity: number;
  /** A seat's published price, where there is one. */
  listCents: number | null;
  unitCents: number;
  totalCents: number;
  /** `null` also where the program would not have beaten the list price. */
  program: Program | null;
};

type Problem = { field: "rowId" | "text" | "quantity" | "program" | "amount"; message: string };

export type LineResult = {
  /** Missing while the line has a problem. */
  line?: PricedLine;
  problem?: Problem;
  isCapped?: boolean;
  cheaper?: CheaperOrder | null;
};

export type QuoteSums = { listCents: number; savingCents: number; totalCents: number };

const refused = (field: Problem["field"], message: string): LineResult => ({
  problem: { field, message },
});

/** Rounded half up. The share is in hundredths of a percent, so that all of this is whole numbers. */
const shareOf = (cents: number, hundredths: number): number =>
  Math.floor((cents * hundredths + 50_00) / 100_00);

const maxSeatCents = 100_000_00;

/** A seat's price in cents, or a message that says what is wrong with `amount`. */
function programPrice(program: Program, amount: string, listCents: number | null): number | string {
  if (program === "unpublished" && amount.includes("%")) {
    const off =
      parseAmount(amount.replace(/ ?%( ?off)? ?$/i, "").replace(/^ ?[-−]/, "")) ?? Infinity;
    if (off > 100_00) return "Enter a percentage up to 100";
    return listCents === null
      ? "There is no list price to take that from. Enter a price"
      : shareOf(listCents, 100_00 - off);
  }
  const cents = parseAmount(amount);
  if (cents === null || cents > maxSeatCents)
    return amount.trim() ? amountMessage : "Enter the amount";
  if (program === "unpublished") return cents;
  const percent =
    program === "competitor"
      ? discounts.lowest.percentOfCompetitor
      : discounts.inflation.percentOfLastYear;
  return cents > 0 ? shareOf(cents, percent * 100) : "Enter an amount above zero";
}

function otherLine({ text, amount }: DraftLine, quantity: number): LineResult {
  const [name, unitCents] = [tidyLine(text), programPrice("unpublished", amount, null)];
  if (!name || name.length > 100) return refused("text", "Describe it, in 100 characters or fewer");
  if (typeof unitCents === "string") return refused("amount", unitCents);
  return {
    line: {
      rowId: null,
      name,
      quantity,
      listCents: null,
      unitCents,
      totalCents: unitCents * quantity,
      program: null,
    },
  };
}

function priceLine(catalogue: Catalogue, draft: QuoteDraft, typed: DraftLine): LineResult {
  const quantity = parseQuantity(typed.quantity);
  if (!quantity) return refused("quantity", "Enter a whole number from 1 to 10,000");
  if (typed.kind === "other") return otherLine(typed, quantity);
  const row = findPriceRow(catalogue, typed.rowId);
  if (!row) return refused("rowId", "Choose the exact course");

  const way = typed.kind === "instructor" ? "individual" : draft.way;
  // A course on two lines, one of them discounted, is still one order of that course.
  const seats = seatsIn(
    draft.lines.filter(({ kind, rowId }) => kind === typed.kind && rowId === row.id),
  );
  const listCents = unitPrice(row, way, seats);
  const { program } = typed;
  if (program === "lastYear" && !isRecertification(row))
    return refused("program", "Last year's price is for recertification only");
  const offered = program ? programPrice(program, typed.amount, listCents) : listCents;
  if (offered === null)
    return refused("program", "No price is published. Choose Special discount, and enter one");
  if (typeof offered === "string") return refused("amount", offered);

  const unitCents = Math.min(offered, listCents ?? offered);
  const isAtList = unitCents === listCents;
  return {
    line: {
      rowId: row.id,
      name: row.name,
      quantity,
      listCents,
      unitCents,
      totalCents: unitCents * quantity,
      program: (!isAtList && program) || null,
    },
    isCapped: offered > unitCents,
    cheaper:
      isAtList && way !== "individual" && seats === quantity
        ? cheaperOrder({ row, quantity }, way)
        : null,
  };
}

export function priceDraft(catalogue: Catalogue, draft: QuoteDraft): LineResult[] {
  return draft.lines.map((line) => priceLine(catalogue, draft, line));
}

/** A line with no list price counts at its own, and saves nothing. */
export function sumLines(lines: PricedLine[]): QuoteSums {
  const totalCents = lines.reduce((sum, line) => sum + line.totalCents, 0);
  const listCents = lines.reduce(
    (sum, line) => sum + (line.listCents ?? line.unitCents) * line.quantity,
    0,
  );
  return { listCents, savingCents: listCents - totalCents, totalCents };
}

/** The lines and the last day of a draft that is fit to issue. */
type Ready = Result<{ lines: PricedLine[]; expiresOn: string }>;

export function readyDraft(catalogue: Catalogue, draft: QuoteDraft, today: string): Ready {
  return readyLines(priceDraft(catalogue, draft), draft.expiresOn, today);
}

export function readyLines(results: LineResult[], lastDay: string, today: string): Ready {
  const errors: FieldErrors = Object.fromEntries(
    results.flatMap(({ problem }, index) =>
      problem ? [[`${problem.field}-${index}`, `Line ${index + 1}: ${problem.message}`]] : [],
    ),
  );
  const { data: expiresOn = "" } = calendarDate().safeParse(lastDay);
  if (expiresOn < today || expiresOn > addDays(today, maxValidDays))
    errors.expiresOn = "Choose a last day from today to a year ahead";
  if (results.length === 0) errors.way = "Add a line first";
  return keysOf(errors).length > 0
    ? invalidInput(errors)
    : { ok: true, lines: results.flatMap(({ line }) => line ?? []), expiresOn };
}

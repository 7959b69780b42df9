import type { StaffDesk } from "#app/context.ts";
import type { DeskReply } from "#app/features/staff/desk-action.server.ts";
import { filtersIn } from "#app/features/staff/links.ts";
import { textOf } from "#app/lib/form-data.server.ts";
import { failure, type Result } from "#app/lib/result.ts";
import { assignable } from "#domain/staff/desk.ts";
import { readLeadQuery, type LeadSelection } from "#domain/staff/lead-query.ts";
import { bulkChanges } from "./bulk-changes.ts";

export type BulkProgress = {
  total: number;
  confirmed: number;
  /** The form that does the next share, while some are left. */
  next?: Record<string, string>;
};

/** The leads that the page's address chooses. */
export function chosenIn({ url }: Request): Result<Omit<LeadSelection, "asOf">> {
  const { searchParams } = new URL(url);
  const ticked = searchParams.has("all") ? [] : searchParams.getAll("ticked");
  if (ticked.length === 0 && !searchParams.has("all"))
    return failure(400, "Tick some leads first, or choose All That Match.");
  const read = readLeadQuery(Object.fromEntries(filtersIn(searchParams)));
  return read.ok ? { ok: true, query: read.query, ticked } : read;
}

export async function changeInBulk(
  desk: StaffDesk,
  form: FormData,
  request: Request,
): Promise<DeskReply> {
  const chosen = chosenIn(request);
  if (!chosen.ok) return chosen;
  const numberOf = (name: string): number => Number(textOf(form, name)) || 0;
  const asked = new URL(request.url).searchParams.get("change");
  const { actor, colleagues } = await desk.overview();
  const change = bulkChanges(
    assignable(actor, colleagues),
    chosen.query.status === "held",
    true,
  ).find(({ value }) => value === asked);

  // Staff confirm a `count` of leads, and may add the `wins` that it leaves out.
  const [asOf, count, wins] = [numberOf("asOf"), numberOf("count"), numberOf("wins")];
  const [confirmed, doneSoFar] = [count + wins, numberOf("total")];
  const selection = { ...chosen, asOf, sparesWins: change?.undoesWins && wins === 0 };
  const lostReason = textOf(form, "lostReason");
  const made: Result<{ changed: number; left: number; before?: number }> = await (asked === "delete"
    ? desk.deleteMany(selection, confirmed - doneSoFar)
    : desk.changeMany(
        selection,
        { ...change?.fields, ...(lostReason && { lostReason }) },
        numberOf("before") || Infinity,
      ));
  if (!made.ok) return made;
  const total = doneSoFar + made.changed;
  const next = {
    lostReason,
    asOf: String(asOf),
    count: String(count),
    wins: String(wins),
    total: String(total),
    before: String(made.before ?? ""),
  };
  return { ok: true, progress: { total, confirmed, next: made.left > 0 ? next : undefined } };
}

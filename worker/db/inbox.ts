import { and, desc, inArray, isNotNull, lt, sql, type SQL } from "drizzle-orm";
import { keysOf } from "#app/lib/objects.ts";
import { formTypes } from "#content/enquiry-form.ts";
import { followUpStatuses, type LeadPage, type ListedLead } from "#domain/staff/desk.ts";
import type { LeadQuery } from "#domain/staff/lead-query.ts";
import { isOneOf, type Database } from "./database.ts";
import { leads } from "./schema.ts";
import { matchesSearch } from "./search.ts";

export const listedColumns = {
  id: leads.id,
  status: leads.status,
  heldReason: leads.heldReason,
  data: leads.data,
};
type Row = Pick<typeof leads.$inferSelect, keyof typeof listedColumns>;

export const listed = ({ data, status, heldReason }: Row): ListedLead => ({
  ...data,
  status,
  heldReason,
});

export const formType = sql`(${leads.data} ->> 'formType')`;

/**
 * With any filter, every column of `leads_by_filters` is given its possible values.
 * SQLite then reads at most one page from each combination, however rare the matches are.
 */
function matching({ status, type, delivery, cursor, q }: LeadQuery): SQL | undefined {
  // Written out, not bound, so that SQLite can use the partial index that has this condition.
  const isNotHeld = sql`${leads.status} <> 'held'`;
  const hasEveryFilter = and(
    inArray(leads.status, status ? [status] : [...followUpStatuses]),
    inArray(formType, type ? [type] : keysOf(formTypes)),
    inArray(leads.undelivered, delivery ? [true] : [true, false]),
  );
  return and(
    status || type || delivery ? hasEveryFilter : isNotHeld,
    cursor === undefined ? undefined : lt(leads.id, cursor),
    matchesSearch(q),
  );
}

/** Newest first. The cursor is the last row's id, so a deep page costs the same as the first. */
export async function listLeads(
  db: Database,
  query: LeadQuery,
  pageSize: number,
): Promise<LeadPage> {
  const rows = await db
    .select(listedColumns)
    .from(leads)
    .where(matching(query))
    .orderBy(desc(leads.id))
    .limit(pageSize + 1);
  const page = rows.slice(0, pageSize);
  return {
    leads: page.map(listed),
    nextCursor: rows.length > pageSize ? String(page.at(-1)?.id) : null,
  };
}

const idsPerQuery = 10_000;
const bytesPerQuery = 1_000_000;

/** Every matching lead, in groups of about a megabyte, so that memory is flat whatever their size. */
export async function* eachMatching(db: Database, query: LeadQuery): AsyncGenerator<ListedLead[]> {
  const sizes = { id: leads.id, bytes: sql<number>`octet_length(${leads.data})` };
  for (let { cursor } = query; ;) {
    const matches = await db
      .select(sizes)
      .from(leads)
      .where(matching({ ...query, cursor }))
      .orderBy(desc(leads.id))
      .limit(idsPerQuery);
    let total = 0;
    const groups = Map.groupBy(matches, ({ bytes }) =>
      Math.floor((total += bytes) / bytesPerQuery),
    );
    for (const group of groups.values()) {
      const ids = group.map(({ id }) => id);
      const rows = await db.select(listedColumns).from(leads).where(isOneOf(leads.id, ids));
      yield rows.toSorted((a, b) => b.id - a.id).map(listed);
    }
    if (matches.length < idsPerQuery) return;
    cursor = matches.at(-1)?.id;
  }
}

export async function callsDue(db: Database, limit: number): Promise<ListedLead[]> {
  const rows = await db
    .select(listedColumns)
    .from(leads)
    .where(isNotNull(leads.callDueAt))
    .orderBy(leads.callDueAt)
    .limit(limit);
  return rows.map(listed);
}

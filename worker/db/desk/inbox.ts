import { and, asc, desc, eq, gt, lt, sql, type SQL } from "drizzle-orm";
import type { SelectedFields } from "drizzle-orm/sqlite-core";
import type { DeskLead, PageOfLeads } from "#domain/staff/desk.ts";
import {
  orderOf,
  type LeadQuery,
  type LeadSelection,
  type Order,
} from "#domain/staff/lead-query.ts";
import { isOneOf, runBatch, type Database, type Statement } from "#worker/db/database.ts";
import { deskColumns, deskLead, type DeskRow } from "#worker/db/leads/columns.ts";
import { isPicked, matching } from "#worker/db/leads/filters.ts";
import { leadKeys } from "#worker/db/leads/keys.ts";
import { leads, type LeadRow } from "#worker/db/schema.ts";

const orders: Record<Order, { key: SQL; isRising?: true }> = {
  newest: { key: sql`${leads.id}` },
  received: { key: sql`${leads.createdAt}` },
  won: { key: sql`${leads.wonAt}` },
  value: { key: leadKeys.value },
  deadline: { key: leadKeys.deadline, isRising: true },
  // A lead that changes while a program is paging then moves ahead of it, and is not missed.
  updated: { key: leadKeys.updated, isRising: true },
};

type Place = { id: number; key: string | number };

/** A cursor is the last row's place in the order, so a deep page costs the same as the first. */
function cursorAfter(query: LeadQuery, { key, id }: Place): string {
  return orderOf(query) === "newest" ? String(id) : `${key}_${id}`;
}

async function findMatches<Row>(
  db: Database,
  columns: SelectedFields,
  query: LeadQuery,
  limit: number,
  among?: SQL,
): Promise<(Row & Place)[]> {
  const order = orderOf(query);
  const { key, isRising } = orders[order];
  const [direction, isPast] = isRising ? [asc, gt] : [desc, lt];
  const find = (place: SQL | undefined, ...keys: SQL[]): Statement<(Row & Place)[]> =>
    db
      .select({ ...columns, id: leads.id, key: sql`${key}`.as("key") })
      .from(leads)
      .where(and(matching(query), among, place))
      .orderBy(...[...keys, leads.id].map((each) => direction(each)))
      .limit(limit) as Statement<(Row & Place)[]>;

  const [lastId, lastKey] = query.cursor.split("_").toReversed();
  const isAfterId = lastId ? isPast(sql`${leads.id}`, Number(lastId)) : undefined;
  if (order === "newest") return find(isAfterId);
  if (!lastKey) return find(undefined, key);
  // Leads that tie with the cursor get a query of their own, or SQLite would read every earlier tie too.
  const last = order === "deadline" ? lastKey : Number(lastKey);
  const found = await runBatch(db, [
    find(and(eq(key, last), isAfterId)),
    find(isPast(key, last), key),
  ]);
  return found.flat().slice(0, limit);
}

async function readInOrder(db: Database, matches: Place[]): Promise<DeskLead[]> {
  const rows = await db
    .select(deskColumns)
    .from(leads)
    .where(
      isOneOf(
        leads.id,
        matches.map(({ id }) => id),
      ),
    );
  const byId = new Map(rows.map((row) => [row.id, deskLead(row)]));
  return matches.flatMap(({ id }) => byId.get(id) ?? []);
}

export async function listLeads(
  db: Database,
  query: LeadQuery,
  pageSize: number,
  among?: SQL,
): Promise<PageOfLeads> {
  const matches = await findMatches<DeskRow>(db, deskColumns, query, pageSize + 1, among);
  const last = matches.length > pageSize && matches[pageSize - 1];
  return {
    leads: matches.slice(0, pageSize).map(deskLead),
    nextCursor: last ? cursorAfter(query, last) : null,
  };
}

const idsPerQuery = 10_000;
const bytesPerQuery = 1_000_000;

/** Every matching lead, in groups of about a megabyte, so that no query brings more than memory holds. */
export async function* eachMatching(db: Database, query: LeadQuery): AsyncGenerator<DeskLead[]> {
  const size = { bytes: sql`octet_length(data)`.as("bytes") };
  for (let { cursor } = query; ;) {
    const matches = await findMatches<{ bytes: number }>(
      db,
      size,
      { ...query, cursor },
      idsPerQuery,
    );
    let total = 0;
    const groups = Map.groupBy(matches, ({ bytes }) =>
      Math.floor((total += bytes) / bytesPerQuery),
    );
    for (const group of groups.values()) yield readInOrder(db, group);
    const last = matches[idsPerQuery - 1];
    if (!last) return;
    cursor = cursorAfter(query, last);
  }
}

/** Highest id first. */
export async function selectedLeads(
  db: Database,
  selection: LeadSelection,
): Promise<Pick<LeadRow, "id" | "reference" | "status">[]> {
  const rows = await db
    .select({ id: leads.id, reference: leads.reference, status: leads.status })
    .from(leads)
    .where(and(matching(selection.query), isPicked(selection)));
  return rows
    .filter(({ status }) => !(selection.sparesWins && status === "won"))
    .toSorted((a, b) => b.id - a.id);
}

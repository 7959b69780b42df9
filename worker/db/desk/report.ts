import { and, isNull, sql } from "drizzle-orm";
import { tallyCeiling } from "#domain/staff/desk.ts";
import { nobody } from "#domain/staff/lead-query.ts";
import type { DateRange, ReceivedLead, SalesReport, WonLead } from "#domain/staff/report.ts";
import { countUpTo, type Database } from "#worker/db/database.ts";
import { isInRange } from "#worker/db/leads/filters.ts";
import { isNotHeld, isWon, leadKeys } from "#worker/db/leads/keys.ts";
import { leads } from "#worker/db/schema.ts";
import { people } from "#worker/db/tables/team.ts";

type ReportRows = Pick<SalesReport, "undatedWins" | "people"> & {
  received: ReceivedLead[];
  won: WonLead[];
};

/** Reads each lead of the range once, and each win of it once. */
export async function readReportRows(db: Database, { from, to }: DateRange): Promise<ReportRows> {
  const groups = {
    campaign: sql<string>`${leadKeys.campaign}`.as("campaign"),
    course: sql<string>`${leadKeys.course}`.as("course"),
    assignee: sql<string>`coalesce(assignee_id, ${nobody})`.as("assignee"),
  };
  const [received, won, [undated], everyone] = await db.batch([
    db
      .select({ ...groups, at: leads.createdAt, firstContactAt: leads.firstContactAt })
      .from(leads)
      .where(and(isNotHeld, isInRange(leads.createdAt, from, to))),
    db
      .select({ ...groups, at: sql<number>`won_at`.as("at"), cents: leads.wonCents })
      .from(leads)
      .where(and(isWon, isInRange(leads.wonAt, from, to))),
    db
      .select({ wins: countUpTo(leads, and(isWon, isNull(leads.wonAt)), tallyCeiling).as("wins") })
      .from(sql`(select 1)`),
    db.select({ id: people.id, name: people.name }).from(people),
  ]);
  return { received, won, undatedWins: undated?.wins ?? 0, people: everyone };
}

import { and, gt, sql } from "drizzle-orm";
import { promisesShown, type DeskLead } from "#domain/staff/desk.ts";
import { countUpTo, type Database } from "#worker/db/database.ts";
import { leads } from "#worker/db/schema.ts";
import { listColleagues } from "#worker/db/team/people.ts";
import { deskColumns, deskLead } from "./columns.ts";
import { hasPromisedCall } from "./keys.ts";

// Times that are this busy count as equally so, which keeps a flood of requests from being read by every visitor.
const busiest = 50;

/** How many calls are promised for each of these times, and how many staff there are to make them. */
export async function readCallLoad(
  db: Database,
  slots: number[],
): Promise<{ calls: Map<number, number>; staff: number }> {
  const count = countUpTo(leads, and(hasPromisedCall, sql`call_due_at = slot.value`), busiest);
  const [counted, colleagues] = await db.batch([
    db
      .select({ at: sql<number>`slot.value`.as("at"), calls: count.as("calls") })
      .from(sql`json_each(${JSON.stringify(slots)}) as slot`),
    listColleagues(db),
  ]);
  return { calls: new Map(counted.map(({ at, calls }) => [at, calls])), staff: colleagues.length };
}

/** Soonest first. */
export async function readComingCalls(db: Database): Promise<DeskLead[]> {
  const rows = await db
    .select(deskColumns)
    .from(leads)
    .where(and(hasPromisedCall, gt(leads.callDueAt, Date.now())))
    .orderBy(leads.callDueAt)
    .limit(promisesShown);
  return rows.map(deskLead);
}

import { and, desc, eq, gte, lt, type SQL } from "drizzle-orm";
import { todayShown, type Today } from "#domain/staff/desk.ts";
import { endOfDay, officeDay } from "#domain/time/office-days.ts";
import type { Database, Statement } from "./database.ts";
import { deskColumns, deskLead, type DeskRow } from "./desk-lead.ts";
import { hasWorkDue, isUntouched, leadKeys } from "./lead-keys.ts";
import { leads } from "./schema.ts";

/** With no `assigneeId`, everyone's. */
export async function readToday(db: Database, assigneeId?: string): Promise<Today> {
  const tonight = endOfDay(officeDay(Date.now()));
  const list = (which: SQL | undefined, order: SQL): Statement<DeskRow[]> =>
    db
      .select(deskColumns)
      .from(leads)
      .where(and(which, assigneeId ? eq(leads.assigneeId, assigneeId) : undefined))
      .orderBy(order)
      .limit(todayShown + 1);
  const [due, later, untouched] = await db.batch([
    list(and(hasWorkDue, lt(leadKeys.due, tonight)), leadKeys.due),
    list(and(hasWorkDue, gte(leadKeys.due, tonight)), leadKeys.due),
    list(isUntouched, desc(leads.id)),
  ]);
  return { due: due.map(deskLead), later: later.map(deskLead), untouched: untouched.map(deskLead) };
}

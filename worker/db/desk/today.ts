import { and, asc, desc, eq, gte, lt, or, sql, type SQL } from "drizzle-orm";
import { promisesShown, todayShown, type DeskLead, type Today } from "#domain/staff/desk.ts";
import { isOpenAt, type OfficeHours } from "#domain/time/business-hours.ts";
import { endOfDay, officeDay, officeInstant } from "#domain/time/office-days.ts";
import type { Database, Statement } from "#worker/db/database.ts";
import { deskColumns, deskLead, type DeskRow } from "#worker/db/leads/columns.ts";
import {
  hasAcceptanceDue,
  hasPromisedCall,
  hasWorkDue,
  isUntouched,
  leadKeys,
} from "#worker/db/leads/keys.ts";
import { leads } from "#worker/db/schema.ts";

/** With no `assigneeId`, everyone's. */
export async function readToday(
  db: Database,
  hours: OfficeHours,
  assigneeId?: string,
): Promise<Today> {
  const today = officeDay(Date.now());
  const [morning, tonight] = [officeInstant(today), endOfDay(today)];
  const list = (which: SQL | undefined, order: SQL, limit: number): Statement<DeskRow[]> =>
    db.select(deskColumns).from(leads).where(which).orderBy(order).limit(limit);
  const ordinary = (which: SQL | undefined, order: SQL): Statement<DeskRow[]> =>
    list(
      and(which, assigneeId ? eq(leads.assigneeId, assigneeId) : undefined),
      order,
      todayShown + 1,
    );
  // The plus keeps SQLite on the index of these few, and off that of all the person's leads.
  const promises = (which: SQL | undefined, order: SQL): Statement<DeskRow[]> =>
    list(
      and(which, assigneeId ? sql`+assignee_id = ${assigneeId}` : undefined),
      order,
      promisesShown,
    );

  const isAccepted = and(hasAcceptanceDue, lt(leads.nextActionAt, tonight));
  const isOrdinary = sql`(${or(and(hasPromisedCall, lt(leads.callDueAt, tonight)), isAccepted)}) is not true`;
  const [calls, accepted, missed, due, later, untouched] = await db.batch([
    promises(and(hasPromisedCall, gte(leads.callDueAt, morning)), asc(leads.callDueAt)),
    promises(isAccepted, desc(leads.nextActionAt)),
    promises(and(hasPromisedCall, lt(leads.callDueAt, morning)), desc(leads.callDueAt)),
    ordinary(and(hasWorkDue, lt(leadKeys.due, tonight), isOrdinary), leadKeys.due),
    ordinary(and(hasWorkDue, gte(leadKeys.due, tonight)), leadKeys.due),
    ordinary(isUntouched, desc(leads.id)),
  ]);
  const pressing = calls.filter(
    ({ callDueAt: at }) => at && (at < tonight || !isOpenAt(hours, at)),
  );
  const promised = new Map(
    [...pressing, ...accepted, ...missed].map((row) => [row.id, deskLead(row)]),
  );
  const rest = (rows: DeskRow[]): DeskLead[] =>
    rows.filter(({ id }) => !promised.has(id)).map(deskLead);
  return {
    promised: [...promised.values()],
    due: rest(due),
    later: rest(later),
    untouched: untouched.map(deskLead),
  };
}

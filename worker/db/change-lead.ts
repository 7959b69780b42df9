import { and, eq, sql, type SQL } from "drizzle-orm";
import type { EarlierAnswer } from "#domain/lead/describe.ts";
import { runBatch, selectRow, type Database, type Statement } from "./database.ts";
import { dropUndeliveredCalls, queueEvent, type LeadEvent } from "./outbox.ts";
import { corrections, leads, type LeadRow } from "./schema.ts";
import { searchTextOf } from "./search.ts";
export type LeadChange = {
  set: Partial<Omit<LeadRow, "id" | "reference" | "version" | "searchText" | "undelivered">>;
  events?: LeadEvent[];
  /** The answers that this change replaces, to keep on record. */
  earlier?: EarlierAnswer[];
};

export type ChangeMade = { lead: LeadRow; change: LeadChange | null };

const maxTries = 5;

function keepEarlier(
  db: Database,
  earlier: EarlierAnswer[],
  whichLead: SQL | undefined,
): Statement {
  const row = selectRow(corrections, { leadId: leads.id, at: Date.now(), earlier });
  return db.insert(corrections).select(sql`${row} from ${leads} where ${whichLead}`);
}

/** False if someone else changed the lead after it was read. Nothing is then written. */
async function apply(
  db: Database,
  lead: LeadRow,
  { set, events = [], earlier }: LeadChange,
): Promise<boolean> {
  const isUnchanged = and(eq(leads.reference, lead.reference), eq(leads.version, lead.version));
  const isNewCall = events.some(({ type }) => type === "lead.call_requested");
  const results = await runBatch(db, [
    ...(isNewCall ? [dropUndeliveredCalls(db, isUnchanged)] : []),
    ...events.map((event) => queueEvent(db, event, isUnchanged)),
    ...(earlier ? [keepEarlier(db, earlier, isUnchanged)] : []),
    // Last, because the statements before it test the old version.
    db
      .update(leads)
      .set({ ...set, searchText: set.data && searchTextOf(set.data), version: lead.version + 1 })
      .where(isUnchanged)
      .returning({ id: leads.id }),
  ]);
  return (results.at(-1) as unknown[]).length > 0;
}

/**
 * Reads a lead, asks `plan` what to change, and writes that with its events in one batch. D1 has no
 * interactive transactions, so if the lead changed meanwhile it starts again. `plan` gives `null`
 * when there is nothing to do. The result is `undefined` if there is no such lead.
 */
export async function changeLead(
  db: Database,
  reference: string,
  plan: (lead: LeadRow) => LeadChange | null,
): Promise<ChangeMade | undefined> {
  for (let tries = 0; tries < maxTries; tries++) {
    const lead = await db.select().from(leads).where(eq(leads.reference, reference)).get();
    if (!lead) return undefined;
    const change = plan(lead);
    if (!change || (await apply(db, lead, change)))
      return { lead: { ...lead, ...change?.set }, change };
  }
  throw new Error("The lead kept changing");
}

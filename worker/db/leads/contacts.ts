import { and, desc, eq, inArray, sql, type SQL } from "drizzle-orm";
import {
  contactsIn,
  contactsRecordedIn,
  employerContactFields,
  endingOf,
  type Contact,
} from "#domain/lead/contacts.ts";
import { leadFields } from "#domain/lead/fields.ts";
import type { Lead } from "#domain/lead/lead.ts";
import type { RelatedLead } from "#domain/staff/desk.ts";
import type { Activity } from "#domain/staff/timeline.ts";
import { selectRow, type Database, type Statement } from "#worker/db/database.ts";
import { attempts, contacts, leads, outbox, repeats, timeline } from "#worker/db/schema.ts";

/** The contacts of these leads, in the form that `addContacts` takes. */
export function contactRows(sources: { data: Lead; activities?: Activity[] }[]): string {
  return JSON.stringify(
    sources.flatMap(({ data, activities = [] }) =>
      [...contactsIn(data), ...activities.flatMap(contactsRecordedIn)].map((contact) => ({
        ...contact,
        ending: endingOf(contact),
        reference: data.reference,
      })),
    ),
  );
}

/** Leaves out those of a lead that does not exist or does not meet `condition`, and any that are there already. */
export function addContacts(
  db: Database,
  rows: string | SQL,
  condition: SQL = sql`true`,
): Statement {
  const given = (name: string): SQL => sql`given.value ->> '${sql.raw(name)}'`;
  const row = selectRow(contacts, {
    leadId: leads.id,
    role: given("role"),
    kind: given("kind"),
    value: given("value"),
    ending: given("ending"),
  });
  return db
    .insert(contacts)
    .select(
      sql`${row} from json_each(${rows}) as given cross join ${leads} where ${leads.reference} = ${given("reference")} and ${condition}`,
    )
    .onConflictDoNothing();
}

/** For two rows called `mine` and `theirs`. One number may have its country code, and the other not. */
const isShared = sql`theirs.ending = mine.ending and (instr(theirs.value, mine.value) or instr(mine.value, theirs.value))`;

// So that a lead whose number has been changed again and again costs no more.
const numbersCompared = 20;

/** The newest other leads whose senders have, or had, one of the numbers of this lead's sender. */
export function leadsWithNumberOf(
  db: Database,
  reference: string,
  limit: number,
): Statement<RelatedLead[]> {
  const itsNumbers = sql`(select * from ${contacts} where lead_id = (select id from ${leads} where reference = ${reference}) and role = 'own' and kind = 'phone' limit ${numbersCompared})`;
  const newest = sql`(select json_group_array(lead_id) from (select lead_id from ${contacts} theirs where ${isShared} and theirs.role = 'own' and theirs.lead_id <> mine.lead_id order by lead_id desc limit ${limit}))`;
  return db
    .select({ reference: leads.reference, status: leads.status, createdAt: leads.createdAt })
    .from(leads)
    .where(
      sql`${leads.id} in (select found.value from ${itsNumbers} mine, json_each(${newest}) found)`,
    )
    .orderBy(desc(leads.id))
    .limit(limit);
}

export type SharedContact = Contact & { leadId: number };

/** Each contact of any lead that is also, or once was, the sender's own on this lead or on another with this address. */
export function sharedContacts(
  db: Database,
  leadId: number,
  email: string,
): Promise<SharedContact[]> {
  const theirIds = sql`select ${leadId} union select lead_id from ${contacts} where ending = ${email} and role = 'own'`;
  return db.all(
    sql`select distinct theirs.lead_id as leadId, theirs.role, theirs.kind, theirs.value from (select distinct ending, value from ${contacts} where lead_id in (${theirIds}) and role = 'own') mine cross join ${contacts} theirs on ${isShared}`,
  );
}

/** Takes a lead's employer contact out of everything that has a copy, but for the lead's own answers. */
export function forgetEmployerContact(db: Database, whichLead: SQL | undefined): Statement[] {
  const leadId = db.select({ id: leads.id }).from(leads).where(whichLead);
  const labels = JSON.stringify(employerContactFields.map((name) => leadFields[name].label));
  const otherChanges = sql`(select json_group_array(json(value)) from json_each(happening, '$.changes') where value ->> 'label' not in (select value from json_each(${labels})))`;
  const itsDeliveries = db.select({ id: outbox.id }).from(outbox).where(eq(outbox.leadId, leadId));

  const inEvents = employerContactFields.map((name) => {
    const [path, summary] = [`$.data.${name}`, "$.data.formSummary"];
    const line = sql`char(10) || ${`${leadFields[name].label}: `} || (body ->> ${path})`;
    const shorter = sql`coalesce(replace(body ->> ${summary}, ${line}, ''), body ->> ${summary})`;
    return db
      .update(outbox)
      .set({
        body: sql`json_replace(body, ${path}, '', ${`$.data.lead.${name}`}, '', ${summary}, ${shorter})`,
      })
      .where(eq(outbox.leadId, leadId));
  });
  return [
    ...inEvents,
    // Some receivers answer with what they were sent.
    db.update(attempts).set({ reply: "" }).where(inArray(attempts.deliveryId, itsDeliveries)),
    db
      .update(timeline)
      .set({ activity: sql`json_replace(happening, '$.changes', json(${otherChanges}))` })
      .where(eq(timeline.leadId, leadId)),
    db.delete(contacts).where(and(eq(contacts.leadId, leadId), eq(contacts.role, "employer"))),
    db.delete(repeats).where(eq(repeats.originalId, leadId)),
  ];
}

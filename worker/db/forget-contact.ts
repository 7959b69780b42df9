import { and, eq, inArray, sql, type SQL } from "drizzle-orm";
import { employerContactFields } from "#domain/lead/contacts.ts";
import { leadFields } from "#domain/lead/fields.ts";
import type { Database, Statement } from "./database.ts";
import { attempts, contacts, leads, outbox, repeats, timeline } from "./schema.ts";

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

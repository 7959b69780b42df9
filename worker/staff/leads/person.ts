import type { PersonDesk } from "#app/context.ts";
import { pick } from "#app/lib/objects.ts";
import { failure, type Result } from "#app/lib/result.ts";
import { eraseContactPlan } from "#domain/changes/by-staff.ts";
import { employerContactFields } from "#domain/lead/contacts.ts";
import type { Actor } from "#domain/staff/access.ts";
import type { PersonLead, PersonLeads } from "#domain/staff/person.ts";
import { database, inBatches } from "#worker/db/database.ts";
import { findPersonLeads, readWhole } from "#worker/db/desk/person.ts";
import { changedPerBatch, changeLeads } from "#worker/db/leads/change.ts";
import { deleteLeads } from "#worker/db/leads/delete.ts";
import { hasReferenceAmong, isStillOneOf, sharesEmailWith } from "#worker/db/leads/filters.ts";
import { countedInLog, writeLog } from "#worker/db/team/staff-log.ts";
import type { Invocation } from "#worker/invocation.ts";
import { noSuchLead } from "#worker/staff/results.ts";
import { finishIndexing } from "./prepare-search.ts";

const referencesOf = (found: PersonLead[]): string[] =>
  found.map(({ lead }) => lead.data.reference);

/** Finds, downloads and erases all that is held about one person. */
export function personDesk(invocation: Invocation, actor: Actor): PersonDesk {
  const db = database(invocation.env);
  const by = actor.name;

  async function personLeads(reference: string): Promise<Result<PersonLeads>> {
    const ready = await finishIndexing(db);
    if (!ready.ok) return ready;
    const found = await findPersonLeads(db, reference);
    return found ? { ok: true, ...found } : noSuchLead;
  }

  async function tickedLeads(
    reference: string,
    ticked: string[],
  ): Promise<Result<{ own: PersonLead[]; named: PersonLead[] }>> {
    const found = await personLeads(reference);
    if (!found.ok) return found;
    const chosen = found.leads.filter(({ lead }) => ticked.includes(lead.data.reference));
    if (chosen.length === 0) return failure(400, "Tick at least one of the person's leads.");
    const own = chosen.filter(({ isContactOnly }) => !isContactOnly);
    const named = chosen.filter(({ isContactOnly }) => isContactOnly);
    return { ok: true, own, named };
  }

  return {
    personLeads,

    async exportPerson(reference, ticked) {
      const chosen = ticked && (await tickedLeads(reference, ticked));
      if (chosen && !chosen.ok) return chosen;
      const leads = await readWhole(
        db,
        chosen ? hasReferenceAmong(referencesOf(chosen.own)) : sharesEmailWith(reference),
      );
      if (!chosen && leads.length === 0) return noSuchLead;
      const employerContactOf = chosen?.named.map(({ lead, isPresentContact }) =>
        pick(lead.data, ["reference", ...(isPresentContact ? employerContactFields : [])]),
      );
      await writeLog(db, { by, text: `Downloaded everything about the sender of ${reference}` });
      return { ok: true, file: { leads, employerContactOf } };
    },

    async erasePerson(reference, ticked, asOf) {
      const chosen = await tickedLeads(reference, ticked);
      if (!chosen.ok) return chosen;
      const { own, named } = chosen;
      if ([...own, ...named].some(({ lead }) => lead.updatedAt > asOf))
        return failure(
          409,
          "One of these leads has just changed, so nothing was erased. Look them over again.",
        );

      // First, since these leads are found through the person's own.
      const present = referencesOf(named.filter(({ isPresentContact }) => isPresentContact));
      let contacts = 0;
      for (const batch of inBatches(referencesOf(named), changedPerBatch)) {
        const made = await changeLeads(
          invocation,
          isStillOneOf(batch, asOf),
          (lead) => eraseContactPlan(lead, present.includes(lead.data.reference)),
          { by },
        );
        contacts += made.length;
      }
      if (contacts > 0)
        await writeLog(db, {
          by,
          text: `For one person, erased the employer contact of ${contacts} of the leads`,
        });
      const changed = await deleteLeads(invocation, isStillOneOf(referencesOf(own), asOf), {
        by,
        text: countedInLog("For one person, erased", "lead"),
      });
      return {
        ok: true,
        leads: changed,
        contacts,
        spared: own.length + named.length - changed - contacts,
      };
    },
  };
}

import type { QuotesDesk } from "#app/context.ts";
import { failure } from "#app/lib/result.ts";
import { emailPlan, issuePlan, withdrawPlan } from "#domain/changes/quotes.ts";
import { visitorEmailId } from "#domain/delivery/destination.ts";
import { defaultValidDays, draftFrom } from "#domain/quotes/draft.ts";
import type { Actor } from "#domain/staff/access.ts";
import { addDays, officeDay } from "#domain/time/office-days.ts";
import { database } from "#worker/db/database.ts";
import { findDestination } from "#worker/db/delivery/destinations.ts";
import { canEmailQuotes } from "#worker/db/delivery/visitor-email.ts";
import { openLead } from "#worker/db/desk/lead-file.ts";
import { changeLeads } from "#worker/db/leads/change.ts";
import { freshEdition } from "#worker/edition/edition.ts";
import type { Invocation } from "#worker/invocation.ts";
import { hashOf, newSecret } from "#worker/secrets.ts";
import { readSettings } from "#worker/settings.ts";
import { doneToLead, noSuchLead } from "#worker/staff/results.ts";

const cannotEmail = failure(
  409,
  "It cannot be e-mailed: the lead has no address, or an owner has not set up e-mail to visitors. Copy its link instead.",
);

export function quotesDesk(invocation: Invocation, actor: Actor): QuotesDesk {
  const { env } = invocation;
  const db = database(env);
  const by = actor.name;

  return {
    async startQuote(reference) {
      const [file, { catalogue }] = await Promise.all([
        openLead(db, reference, { cursor: "", size: 0 }),
        freshEdition(invocation),
      ]);
      if (!file) return noSuchLead;
      const expiresOn = addDays(officeDay(Date.now()), defaultValidDays);
      const draft = { ...(file.quotes[0]?.draft ?? draftFrom(catalogue, file.data)), expiresOn };
      return { ok: true, lead: file, draft, catalogue };
    },

    async issueQuote(reference, { actionId: press, ...form }) {
      // The draft is part of the id, so that a second press with other lines is not taken for a retry.
      const actionId = `${press} ${await hashOf(JSON.stringify([form.draft]))}`;
      const edition = await freshEdition(invocation);
      const { secret: token } = await newSecret();
      const made = await changeLeads(
        invocation,
        reference,
        (lead, now) => issuePlan(lead, now, edition, form, token),
        { by, actionId },
      );
      return doneToLead(actor, "issue_quote", made);
    },

    async withdrawQuote(reference, shownQuote) {
      const made = await changeLeads(
        invocation,
        reference,
        (lead, now) => withdrawPlan(lead, now, shownQuote),
        { by },
      );
      return doneToLead(actor, "withdraw_quote", made);
    },

    async emailQuote(reference, shownQuote, actionId) {
      const visitorEmail = await findDestination(db, visitorEmailId);
      const made = await changeLeads(
        invocation,
        reference,
        (lead, now) =>
          readSettings(env).isEmailOn && canEmailQuotes(lead.data, visitorEmail)
            ? emailPlan(lead, now, shownQuote)
            : cannotEmail,
        { by, actionId },
      );
      return doneToLead(actor, "email_quote", made);
    },
  };
}

import type { QuotesDesk } from "#app/context.ts";
import { failure } from "#app/lib/result.ts";
import { visitorEmailId } from "#domain/delivery/destination.ts";
import { maxCents } from "#domain/input/amount.ts";
import { formatMoney } from "#domain/pricing/money.ts";
import { defaultValidDays, draftFrom, draftSchema } from "#domain/quotes/draft.ts";
import { readyDraft, sumLines } from "#domain/quotes/pricing.ts";
import type { Actor } from "#domain/staff/access.ts";
import { addDays, officeDay } from "#domain/time/office-days.ts";
import { database } from "#worker/db/database.ts";
import { findDestination } from "#worker/db/destinations.ts";
import { openLead } from "#worker/db/lead-file.ts";
import { hasAction } from "#worker/db/timeline.ts";
import { canEmailQuotes } from "#worker/db/visitor-mail.ts";
import { freshEdition } from "#worker/edition/fresh-edition.ts";
import type { Invocation } from "#worker/invocation.ts";
import { emailPlan, issuePlan, withdrawPlan } from "#worker/quotes/plans.ts";
import { hashOf, newSecret } from "#worker/secrets.ts";
import { readSettings } from "#worker/settings.ts";
import { changerFor, replyToRetry, noSuchLead } from "./changer.ts";

const cannotEmail = failure(
  409,
  "It cannot be e-mailed: the lead has no address, or an owner has not set up e-mail to visitors. Copy its link instead.",
);

export function quotesDesk(invocation: Invocation, actor: Actor): QuotesDesk {
  const { env } = invocation;
  const db = database(env);
  const change = changerFor(invocation, actor);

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

    async issueQuote(reference, { draft: typed, shown, shownCents, actionId: press }) {
      // The draft is part of the id, so that a second press with other lines is not taken for a retry.
      const actionId = `${press} ${await hashOf(JSON.stringify([typed]))}`;
      if (await hasAction(db, reference, actionId)) return replyToRetry(change, reference);
      const { data: draft } = draftSchema.safeParse(typed);
      if (!draft) return failure(400, "The quote could not be read. Reload the page.");
      const { catalogue, business } = await freshEdition(invocation);
      const ready = readyDraft(catalogue, draft, officeDay(Date.now()));
      if (!ready.ok) return ready;
      const { totalCents } = sumLines(ready.lines);
      if (totalCents > maxCents) return failure(400, "That total is too large for one quote.");
      if (totalCents !== shownCents)
        return failure(
          409,
          `A price has just changed, and the total is now ${formatMoney(totalCents)}. Check it, and issue the quote again.`,
        );
      const { secret: token } = await newSecret();
      return change("issue_quote", reference, (lead) =>
        issuePlan(business, lead, { ...ready, token, draft, shown, actionId }),
      );
    },

    withdrawQuote: (reference, shown) =>
      change("withdraw_quote", reference, (lead) => withdrawPlan(lead, shown)),

    async emailQuote(reference, shown, actionId) {
      if (await hasAction(db, reference, actionId)) return replyToRetry(change, reference);
      const visitorEmail = await findDestination(db, visitorEmailId);
      return change("email_quote", reference, (lead) =>
        readSettings(env).isEmailOn && canEmailQuotes(lead.data, visitorEmail)
          ? emailPlan(lead, shown, actionId)
          : cannotEmail,
      );
    },
  };
}

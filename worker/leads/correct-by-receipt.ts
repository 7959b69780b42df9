import { failure, type Result } from "#app/lib/result.ts";
import { correct } from "#domain/changes/by-visitor.ts";
import { fieldErrors } from "#domain/input/rules.ts";
import { answersSchemaOf, type Answers } from "#domain/lead/schema.ts";
import { changeLeads } from "#worker/db/leads/change.ts";
import { promoteRepeat } from "#worker/db/leads/receipts.ts";
import { catalogueIfQuick } from "#worker/edition/edition.ts";
import type { Invocation } from "#worker/invocation.ts";
import { isWithinLimit } from "#worker/rate-limit.ts";
import { leadRow } from "./lead-row.ts";
import { pricingFor } from "./pricing.ts";
import { findOwnLead } from "./receipt.ts";
import { invalid, notStored, tooManySubmissions } from "./refusals.ts";

const expired = failure(
  400,
  "This page has expired, so nothing was changed. Please send the form again, or call us.",
);

async function save(
  invocation: Invocation,
  reference: string,
  answers: Answers,
  shownEdition: unknown,
): Promise<Result> {
  const own = await findOwnLead(invocation, reference);
  if (!own) return expired;
  if (!(await isWithinLimit(invocation.env.SUBMISSION_LIMIT, invocation.request)))
    return tooManySubmissions;
  const { edition, shownCents } = await pricingFor(invocation, answers, shownEdition);
  const posted = await leadRow(edition.catalogue, answers, { shownCents }, { result: "off" });
  // Whoever only repeated another lead's answers gets a lead of their own, and cannot touch that one.
  if (own.repeat?.fingerprint === posted.fingerprint) return { ok: true };
  if (own.repeat) await promoteRepeat(invocation, own.repeat);
  const [made = expired] = await changeLeads(invocation, own.data.reference, (lead, now) =>
    correct(lead, now, edition.catalogue, { ...posted, receiptExpiresAt: lead.receiptExpiresAt }),
  );
  return made.ok ? { ok: true } : made;
}

export async function correctByReceipt(
  invocation: Invocation,
  reference: string,
  submission: Record<string, unknown>,
): Promise<Result> {
  const schema = answersSchemaOf(await catalogueIfQuick(invocation));
  const { data: answers, error } = schema.safeParse(submission);
  if (error) return invalid(fieldErrors(error));
  return save(invocation, reference, answers, submission.edition).catch((failed) =>
    notStored("correction_not_stored", failed),
  );
}

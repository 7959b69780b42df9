import type { Result } from "#app/lib/result.ts";
import type { Catalogue } from "#domain/catalogue/catalogue.ts";
import { correct } from "#domain/changes/by-visitor.ts";
import { release } from "#domain/changes/holding.ts";
import { fieldErrors } from "#domain/input/rules.ts";
import { withSummary } from "#domain/lead/describe.ts";
import { answersSchemaOf } from "#domain/lead/schema.ts";
import { submissionIdPattern, type Submitted } from "#domain/lead/submission.ts";
import { database } from "#worker/db/database.ts";
import { changeLeads } from "#worker/db/leads/change.ts";
import { keepRepeat } from "#worker/db/leads/receipts.ts";
import { storeLead } from "#worker/db/leads/store.ts";
import type { NewLead } from "#worker/db/schema.ts";
import { catalogueIfQuick } from "#worker/edition/edition.ts";
import type { Invocation } from "#worker/invocation.ts";
import { log } from "#worker/log.ts";
import { isWithinLimit } from "#worker/rate-limit.ts";
import { checkForBot } from "./bot-check.ts";
import { leadRow } from "./lead-row.ts";
import { pricingFor } from "./pricing.ts";
import { receiptCookie, repeatCookie } from "./receipt.ts";
import { invalid, notStored, tooManySubmissions } from "./refusals.ts";

/** Knowing a lead's answers is no proof of having sent it, so the receipt is for these answers alone. */
async function takeRepeat(
  invocation: Invocation,
  posted: NewLead,
  original: { id: number; reference: string },
): Promise<string> {
  const repeatOf = original.reference;
  const repeat = { ...posted, repeatOf, data: withSummary({ ...posted.data, repeatOf }) };
  await keepRepeat(database(invocation.env), original.id, repeat);
  return repeatCookie(invocation.request, repeatOf, repeat);
}

async function store(
  invocation: Invocation,
  catalogue: Catalogue,
  posted: NewLead,
): Promise<Result<Submitted>> {
  const match = await storeLead(invocation, posted);
  const { reference } = match;
  const repeat = reference !== posted.reference;
  const passed = posted.status !== "held";
  log("lead_stored", { reference, repeat, held: !passed, botCheck: posted.data.botCheck });

  const [corrected] =
    repeat && match.isOwn
      ? await changeLeads(invocation, reference, (lead, now) =>
          correct(lead, now, catalogue, posted),
        )
      : [];
  if (corrected?.ok === false) return corrected;
  const own = corrected?.lead;
  if (passed && match.status === "held")
    await changeLeads(invocation, reference, (lead, now) => release(lead, now, posted), {
      by: "The spam check",
    });
  const cookie =
    repeat && !own
      ? await takeRepeat(invocation, posted, match)
      : receiptCookie(invocation.request, { reference, secret: (own ?? posted).receiptSecret });
  return {
    ok: true,
    reference,
    repeat,
    isChangeDeclined: own?.isChangeDeclined ?? false,
    receiptCookie: cookie,
  };
}

export async function submitLead(
  invocation: Invocation,
  submission: Record<string, unknown>,
): Promise<Result<Submitted>> {
  const { request, env } = invocation;
  const parsed = answersSchemaOf(await catalogueIfQuick(invocation)).safeParse(submission);
  if (!parsed.success) return invalid(fieldErrors(parsed.error));
  const submissionId = submission.submissionId ?? "";
  if (typeof submissionId !== "string" || !submissionIdPattern.test(submissionId))
    return invalid({ submissionId: "Use 16 to 128 random letters, digits or hyphens" });
  if (!(await isWithinLimit(env.SUBMISSION_LIMIT, request))) return tooManySubmissions;

  const verdict = await checkForBot(invocation, submission.recaptchaToken);
  try {
    const { edition, shownCents } = await pricingFor(invocation, parsed.data, submission.edition);
    const posted = await leadRow(
      edition.catalogue,
      parsed.data,
      { ...submission, submissionId, shownCents },
      verdict,
    );
    return await store(invocation, edition.catalogue, posted);
  } catch (error) {
    return notStored("lead_not_stored", error);
  }
}

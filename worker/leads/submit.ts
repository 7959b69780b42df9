import type { Result } from "#app/lib/result.ts";
import { fieldErrors } from "#domain/input/rules.ts";
import { withSummary } from "#domain/lead/describe.ts";
import { answersSchema } from "#domain/lead/schema.ts";
import type { Submitted } from "#domain/lead/submission.ts";
import { changeLead } from "#worker/db/change-lead.ts";
import { database } from "#worker/db/database.ts";
import { keepRepeat } from "#worker/db/receipts.ts";
import type { NewLead } from "#worker/db/schema.ts";
import { storeLead, type StandingLead } from "#worker/db/store-lead.ts";
import type { Invocation } from "#worker/invocation.ts";
import { log, logError } from "#worker/log.ts";
import { isWithinLimit } from "#worker/rate-limit.ts";
import { checkForBot } from "./bot-check.ts";
import { release } from "./changes.ts";
import { announce, createdEvent } from "./events.ts";
import { leadRow } from "./lead-row.ts";
import { receiptCookie, repeatCookie } from "./receipt.ts";
import { invalid, notStored, tooManySubmissions } from "./refusals.ts";

/** Knowing a lead's answers is no proof of having sent it, so the receipt is for these answers alone. */
async function takeRepeat(
  invocation: Invocation,
  posted: NewLead,
  original: StandingLead,
): Promise<string> {
  const repeatOf = original.reference;
  const repeat = { ...posted, repeatOf, data: withSummary({ ...posted.data, repeatOf }) };
  await keepRepeat(database(invocation.env), original.id, repeat);
  return repeatCookie(invocation.request, repeatOf, repeat);
}

async function store(invocation: Invocation, posted: NewLead): Promise<Submitted> {
  const db = database(invocation.env);
  const created = createdEvent(posted.data, posted.createdAt);
  const standing = await storeLead(db, posted, created);
  const { reference } = standing;
  const repeat = reference !== posted.reference;
  const passed = posted.status !== "held";
  log("lead_stored", { reference, repeat, held: !passed, botCheck: posted.data.botCheck });

  if (!repeat) {
    if (passed) announce(invocation, [created], posted.data);
    const cookie = receiptCookie(invocation.request, { reference, secret: posted.receiptSecret });
    return { reference, repeat, receiptCookie: cookie };
  }
  if (passed && standing.status === "held") {
    const released = await changeLead(db, reference, (lead) => release(lead, posted));
    if (released) announce(invocation, released.change?.events ?? [], released.lead.data);
  }
  return { reference, repeat, receiptCookie: await takeRepeat(invocation, posted, standing) };
}

export async function submitLead(
  invocation: Invocation,
  submission: Record<string, unknown>,
): Promise<Result<Submitted>> {
  const { request, env } = invocation;
  const parsed = answersSchema.safeParse(submission);
  if (!parsed.success) return invalid(fieldErrors(parsed.error));
  if (!(await isWithinLimit(env.SUBMISSION_LIMIT, request))) return tooManySubmissions;

  const verdict = await checkForBot(invocation, submission.recaptchaToken);
  try {
    return {
      ok: true,
      ...(await store(invocation, await leadRow(parsed.data, submission, verdict))),
    };
  } catch (error) {
    logError("lead_not_stored", error);
    return notStored;
  }
}

import { fieldErrors } from "#domain/input/rules.ts";
import { answersSchema } from "#domain/lead/schema.ts";
import type { Refused, Submitted } from "#domain/lead/submission.ts";
import { database } from "#worker/db/database.ts";
import { storeLead } from "#worker/db/store-lead.ts";
import type { Invocation } from "#worker/invocation.ts";
import { log, logError } from "#worker/log.ts";
import { isWithinLimit } from "#worker/rate-limit.ts";
import { announce } from "./announce.ts";
import { checkForBot } from "./bot-check.ts";
import { leadRow } from "./lead-row.ts";
import { receiptCookie } from "./receipt.ts";
import { invalid, notStored, tooManySubmissions } from "./refusals.ts";

export async function submitLead(
  invocation: Invocation,
  submission: Record<string, unknown>,
): Promise<Submitted | Refused> {
  const { request, env } = invocation;
  const parsed = answersSchema.safeParse(submission);
  if (!parsed.success) return invalid(fieldErrors(parsed.error));
  if (!(await isWithinLimit(env.SUBMISSION_LIMIT, request))) return tooManySubmissions;

  const row = await leadRow(
    parsed.data,
    submission,
    await checkForBot(invocation, submission.recaptchaToken),
  );
  const stored = await storeLead(database(env), row).catch((error: unknown) =>
    logError("lead_not_stored", error),
  );
  if (!stored) return notStored;

  const { reference, repeat, held } = stored;
  log("lead_stored", { reference, repeat, held, botCheck: row.data.botCheck });
  if (stored.newlyQueued) announce(invocation, "lead.created", { ...row.data, reference });
  return {
    status: 200,
    reference,
    repeat,
    receiptCookie: receiptCookie(request, reference, stored.receiptSecret),
  };
}

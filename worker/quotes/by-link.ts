import { failure, invalidInput, type Result } from "#app/lib/result.ts";
import { fieldErrors } from "#domain/input/rules.ts";
import {
  acceptanceSchema,
  stateOn,
  type QuoteRecord,
  type QuoteView,
} from "#domain/quotes/quote.ts";
import { theBuyer } from "#domain/staff/timeline.ts";
import { officeDay } from "#domain/time/office-days.ts";
import { database } from "#worker/db/database.ts";
import { findQuote } from "#worker/db/quotes.ts";
import type { Invocation } from "#worker/invocation.ts";
import { applyPlan } from "#worker/leads/changes.ts";
import { log } from "#worker/log.ts";
import { tidySecret } from "#worker/secrets.ts";
import { acceptPlan } from "./plans.ts";

const noSuchQuote = failure(
  404,
  "This link is not valid. It may be cut short. Ask us to send it again.",
);

function viewOf({ state, document, acceptance }: QuoteRecord): QuoteView {
  const standing = stateOn(officeDay(Date.now()), { state, expiresOn: document.expiresOn });
  return standing === "replaced" || standing === "withdrawn"
    ? { state: standing, number: document.number }
    : { state: standing, document, acceptance };
}

/** It only reads, since mail scanners open links. */
export async function readQuoteByLink(
  { env }: Invocation,
  token: string,
): Promise<Result<{ quote: QuoteView }>> {
  const found = await findQuote(database(env), tidySecret(token));
  return found ? { ok: true, quote: viewOf(found) } : noSuchQuote;
}

/** A second press succeeds, and changes nothing. */
export async function acceptQuote(
  invocation: Invocation,
  token: string,
  input: Record<string, unknown>,
): Promise<Result> {
  const db = database(invocation.env);
  const found = await findQuote(db, tidySecret(token));
  if (!found) return noSuchQuote;
  if (viewOf(found).state === "issued") {
    const { data, error } = acceptanceSchema.safeParse(input);
    if (error) return invalidInput(fieldErrors(error));
    const acceptance = { ...data, at: new Date().toISOString() };
    const made = await applyPlan(
      invocation,
      found.reference,
      (lead) => acceptPlan(lead, found.document, acceptance),
      theBuyer,
    );
    if (made?.changed) {
      log("quote_accepted", { reference: found.reference });
      return { ok: true };
    }
  }
  return (await findQuote(db, found.token))?.state === "accepted"
    ? { ok: true }
    : failure(409, "This quote is no longer open, so it was not accepted.");
}

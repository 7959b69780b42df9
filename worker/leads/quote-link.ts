import { pick } from "#app/lib/objects.ts";
import { failure, invalidInput, type Result } from "#app/lib/result.ts";
import { acceptPlan } from "#domain/changes/quotes.ts";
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
import { changeLeads } from "#worker/db/leads/change.ts";
import { findQuote } from "#worker/db/leads/quotes.ts";
import { freshEdition } from "#worker/edition/edition.ts";
import type { Invocation } from "#worker/invocation.ts";
import { log } from "#worker/log.ts";
import { tidySecret } from "#worker/secrets.ts";

const noSuchQuote = failure(
  404,
  "This link is not valid. It may be cut short. Ask us to send it again.",
);

const stateNow = ({ state, document: { expiresOn } }: QuoteRecord): QuoteView["state"] =>
  stateOn(officeDay(Date.now()), { state, expiresOn });

/** It only reads, since mail scanners open links. */
export async function readQuoteByLink(
  invocation: Invocation,
  token: string,
): Promise<Result<{ quote: QuoteView }>> {
  const found = await findQuote(database(invocation.env), tidySecret(token));
  if (!found) return noSuchQuote;
  const [state, { document, acceptance }] = [stateNow(found), found];
  if (state === "replaced" || state === "withdrawn")
    return {
      ok: true,
      quote: { state, number: document.number, wasAccepted: acceptance !== null },
    };
  if (state === "accepted") return { ok: true, quote: { state, document, acceptance } };
  // The buyer has yet to act on it, so it gives the ways to reach us as they are today.
  const { business } = await freshEdition(invocation);
  const seller = {
    ...document.seller,
    ...pick(business, ["phone", "email", "address", "purchasingLinks"]),
  };
  return { ok: true, quote: { state, document: { ...document, seller }, acceptance } };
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
  if (stateNow(found) === "issued") {
    const { data, error } = acceptanceSchema.safeParse(input);
    if (error) return invalidInput(fieldErrors(error));
    const [made] = await changeLeads(
      invocation,
      found.reference,
      (lead, now) => acceptPlan(lead, now, found.document, data),
      { by: theBuyer },
    );
    if (made?.ok && made.changed) {
      log("quote_accepted", { reference: found.reference });
      return { ok: true };
    }
  }
  return (await findQuote(db, found.token))?.state === "accepted"
    ? { ok: true }
    : failure(409, "This quote is no longer open, so it was not accepted.");
}

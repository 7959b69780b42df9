import { failure, type Result } from "#app/lib/result.ts";
import { cancelCall } from "#domain/changes/by-visitor.ts";
import type { CallRequestInput, RequestSummary } from "#domain/lead/submission.ts";
import { database } from "#worker/db/database.ts";
import { findByRequestLink } from "#worker/db/delivery/visitor-email.ts";
import { changeLeads } from "#worker/db/leads/change.ts";
import type { OwnLead } from "#worker/db/leads/receipts.ts";
import { freshEdition } from "#worker/edition/edition.ts";
import type { Invocation } from "#worker/invocation.ts";
import { hashOf, tidySecret } from "#worker/secrets.ts";
import { numberToCall, requestOf } from "./receipt.ts";
import { requestCall } from "./request-call.ts";

const endedLink = failure(
  404,
  "A link works for 30 days, and only while the request has the address that it was sent to.",
);

export async function findLinkedLead(
  { env }: Invocation,
  token: string,
): Promise<OwnLead | undefined> {
  return findByRequestLink(database(env), await hashOf(tidySecret(token)));
}

export async function readRequest(
  invocation: Invocation,
  token: string,
): Promise<Result<RequestSummary>> {
  const own = await findLinkedLead(invocation, token);
  if (!own) return endedLink;
  return { ok: true, ...requestOf(await freshEdition(invocation), own) };
}

/** A number is taken only if the lead has none, so that a stranger who was sent the link cannot divert the call. */
export async function requestCallByLink(
  invocation: Invocation,
  token: string,
  input: CallRequestInput,
): Promise<Result> {
  const own = await findLinkedLead(invocation, token);
  if (!own) return endedLink;
  return requestCall(
    invocation,
    { ...input, phone: numberToCall(own) ? "" : input.phone },
    async () => own,
  );
}

export async function cancelCallByLink(invocation: Invocation, token: string): Promise<Result> {
  const own = await findLinkedLead(invocation, token);
  const [made] = own ? await changeLeads(invocation, own.data.reference, cancelCall) : [];
  return made ? { ok: true } : endedLink;
}

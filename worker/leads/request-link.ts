import { failure, type Result } from "#app/lib/result.ts";
import { phoneToCall } from "#domain/lead/record.ts";
import { askedFor, type RequestView } from "#domain/lead/request.ts";
import type { CallRequestInput } from "#domain/lead/submission.ts";
import { database } from "#worker/db/database.ts";
import type { OwnLead } from "#worker/db/receipts.ts";
import { findByRequestLink } from "#worker/db/visitor-mail.ts";
import type { Invocation } from "#worker/invocation.ts";
import { hashOf, tidySecret } from "#worker/secrets.ts";
import { applyPlan, cancelCall } from "./changes.ts";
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

/** The address may have been mistyped, so this has no names, numbers or message. */
export async function readRequest(
  invocation: Invocation,
  token: string,
): Promise<Result<RequestView>> {
  const lead = (await findLinkedLead(invocation, token))?.data;
  if (!lead) return endedLink;
  const { reference, callRequest } = lead;
  return {
    ok: true,
    reference,
    asked: askedFor(lead),
    callAt: callRequest ? Date.parse(callRequest.at) : null,
    hasPhone: Boolean(phoneToCall(lead)),
  };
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
    { ...input, phone: phoneToCall(own.data) ? "" : input.phone },
    async () => own,
  );
}

export async function cancelCallByLink(invocation: Invocation, token: string): Promise<Result> {
  const own = await findLinkedLead(invocation, token);
  return own && (await applyPlan(invocation, own.data.reference, cancelCall))
    ? { ok: true }
    : endedLink;
}

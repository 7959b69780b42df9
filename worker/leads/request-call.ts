import { businessHours } from "#content/business.ts";
import { telHref } from "#domain/input/phone.ts";
import { line } from "#domain/input/rules.ts";
import { withSummary } from "#domain/lead/describe.ts";
import type { CallRequestInput, Refused } from "#domain/lead/submission.ts";
import { callSlots } from "#domain/time/call-slots.ts";
import { saveCallRequest } from "#worker/db/call-requests.ts";
import { database } from "#worker/db/database.ts";
import type { Invocation } from "#worker/invocation.ts";
import { log, logError } from "#worker/log.ts";
import { isWithinLimit } from "#worker/rate-limit.ts";
import { announce } from "./announce.ts";
import { findOwnLead, receiptOf } from "./receipt.ts";
import { invalid, notStored, tooManySubmissions } from "./refusals.ts";

function knownTimeZone(timeZone: string): string {
  try {
    return new Intl.DateTimeFormat("en-US", { timeZone }).resolvedOptions().timeZone;
  } catch {
    return businessHours.timeZone;
  }
}

function slotProblem(slot: string): string | undefined {
  if (!slot) return "Choose a time";
  if (Date.parse(slot) <= Date.now()) return "That time has passed. Choose a later one";
  if (callSlots(Date.now()).includes(Date.parse(slot))) return undefined;
  return "Choose one of the times shown, within our opening hours";
}

async function save(invocation: Invocation, input: CallRequestInput): Promise<Refused | null> {
  const { request, env } = invocation;
  const lead = await findOwnLead(invocation, input.reference);
  if (!lead) {
    return {
      status: 400,
      message: "This page has expired, so that time was not saved. Please call us.",
    };
  }

  const receipt = receiptOf(lead);
  const phone = input.phone.trim() ? line().safeParse(input.phone).data : receipt.callPhone;
  const problem = slotProblem(input.slot);
  if (problem || !phone || !telHref(phone)) {
    const errors = {
      ...(problem && { slot: problem }),
      ...(!telHref(phone ?? "") && { phone: "Enter a phone number that we can call" }),
    };
    return invalid(errors);
  }

  const at = Date.parse(input.slot);
  if (at === receipt.callAt && phone === receipt.callPhone) return null;
  if (!(await isWithinLimit(env.SUBMISSION_LIMIT, request))) return tooManySubmissions;

  const callRequest = {
    at: new Date(at).toISOString(),
    phone,
    timeZone: knownTimeZone(input.timeZone),
  };
  const data = withSummary({ ...lead, callRequest });
  const queued = await saveCallRequest(database(env), data, at);
  log("call_requested", { reference: data.reference });
  if (queued) announce(invocation, "lead.call_requested", data);
  return null;
}

/** `null` once the request is saved. */
export function requestCall(
  invocation: Invocation,
  input: CallRequestInput,
): Promise<Refused | null> {
  return save(invocation, input).catch((error: unknown) => {
    logError("call_not_stored", error);
    return notStored;
  });
}

import { failure, type Result } from "#app/lib/result.ts";
import { setCall } from "#domain/changes/by-visitor.ts";
import { telHref } from "#domain/input/phone.ts";
import { line } from "#domain/input/rules.ts";
import type { CallRequestInput } from "#domain/lead/submission.ts";
import type { OfficeHours } from "#domain/time/business-hours.ts";
import { callSlots, slotsWithRoom } from "#domain/time/call-slots.ts";
import { usableTimeZone } from "#domain/time/format.ts";
import { database } from "#worker/db/database.ts";
import { readCallLoad } from "#worker/db/leads/calls.ts";
import { changeLeads } from "#worker/db/leads/change.ts";
import { promoteRepeat, type OwnLead } from "#worker/db/leads/receipts.ts";
import { freshEdition } from "#worker/edition/edition.ts";
import type { Invocation } from "#worker/invocation.ts";
import { log } from "#worker/log.ts";
import { isWithinLimit } from "#worker/rate-limit.ts";
import { findOwnLead, numberToCall } from "./receipt.ts";
import { invalid, notStored, tooManySubmissions } from "./refusals.ts";

/** A full time is only hidden, and never refused: it may have filled while the visitor chose. */
export async function offeredSlots(
  { env }: Invocation,
  hours: OfficeHours,
  own: number | null,
): Promise<number[]> {
  const slots = callSlots(hours, Date.now());
  return slotsWithRoom(slots, await readCallLoad(database(env), slots), own);
}

function slotProblem(hours: OfficeHours, slot: string): string | undefined {
  if (!slot) return "Choose a time";
  if (Date.parse(slot) <= Date.now()) return "That time has passed. Choose a later one";
  if (callSlots(hours, Date.now()).includes(Date.parse(slot))) return undefined;
  return "Choose one of the times shown, within our opening hours";
}

const expired = failure(400, "This page has expired, so that time was not saved. Please call us.");

/** `open` finds the lead that the caller has proved to be theirs. */
async function save(
  invocation: Invocation,
  input: CallRequestInput,
  open: () => Promise<OwnLead | undefined>,
): Promise<Result> {
  const { request, env } = invocation;
  const own = await open();
  if (!own) return expired;
  const phone = input.phone.trim() ? line().safeParse(input.phone).data : numberToCall(own);
  const problem = slotProblem((await freshEdition(invocation)).business.hours, input.slot);
  if (problem || !phone || !telHref(phone)) {
    return invalid({
      ...(problem && { slot: problem }),
      ...(!telHref(phone ?? "") && { phone: "Enter a phone number that we can call" }),
    });
  }
  if (!(await isWithinLimit(env.CALL_LIMIT, request))) return tooManySubmissions;

  if (own.repeat) await promoteRepeat(invocation, own.repeat);
  const call = {
    at: new Date(input.slot).toISOString(),
    phone,
    timeZone: usableTimeZone(input.timeZone),
  };
  const { reference } = own.data;
  const [made = expired] = await changeLeads(invocation, reference, (lead, now) =>
    setCall(lead, now, call),
  );
  if (!made.ok) return made;
  log("call_requested", { reference });
  return { ok: true };
}

export function requestCall(
  invocation: Invocation,
  input: CallRequestInput,
  open = () => findOwnLead(invocation, input.reference),
): Promise<Result> {
  return save(invocation, input, open).catch((error) => notStored("call_not_stored", error));
}

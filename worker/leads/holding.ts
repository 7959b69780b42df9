import { describeLead } from "#domain/lead/describe.ts";
import type { Lead } from "#domain/lead/record.ts";
import { takeStep } from "#domain/staff/work.ts";
import { columnsOf, workOf, type StoredLead } from "#worker/db/desk-lead.ts";
import type { NewLead } from "#worker/db/schema.ts";
import { nothingToDo, type Planned } from "./changes.ts";
import { callEvent, createdEvent } from "./events.ts";

export const heldByStaff = "Staff held it as spam.";

/** A real visitor may send a competitor's page or two, for the Lowest Price Guarantee. */
const mostLinks = 2;

/** A visitor who has passed the bot check may send any number. */
export function linksReason(lead: Lead): string | undefined {
  const typed = describeLead({ ...lead, attribution: undefined }).map(({ value }) => value);
  const links = typed.join(" ").match(/\b(https?:\/\/(www\.)?|www\.)/gi)?.length ?? 0;
  return links > mostLinks && lead.botCheck !== "passed"
    ? `It has ${links} links, as spam often does.`
    : undefined;
}

export function hold(lead: StoredLead, heldReason: string): Planned {
  const held = takeStep(workOf(lead), { intent: "hold" }, { now: Date.now() });
  if (!held.ok) return held;
  const { work, happenings } = held;
  if (happenings.length === 0) return nothingToDo;
  return {
    ok: true,
    plan: { set: { ...columnsOf(work), heldReason }, happenings, isUpdate: true },
  };
}

/** `passed` is a repeat that passed the checks, whose verdict replaces the one that held the lead. It cannot overrule staff. */
export function release(lead: StoredLead, passed?: NewLead): Planned {
  if (lead.status !== "held" || (passed && lead.heldReason === heldByStaff)) return nothingToDo;
  const released = takeStep(workOf(lead), { intent: "release" }, { now: Date.now() });
  if (!released.ok) return released;
  const { botCheckFault } = passed ?? lead;
  const data = { ...lead.data, botCheck: (passed ?? lead).data.botCheck };
  return {
    ok: true,
    plan: {
      set: { ...columnsOf(released.work), heldReason: null, botCheckFault, data },
      isUpdate: true,
      events: [
        createdEvent(data),
        ...(lead.callRevision && data.callRequest ? [callEvent(data, lead.callRevision)] : []),
      ],
      happenings: released.happenings,
    },
  };
}

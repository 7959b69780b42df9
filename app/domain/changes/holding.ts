import { describeLead } from "#domain/lead/describe.ts";
import type { Lead } from "#domain/lead/lead.ts";
import type { StoredLead } from "#domain/staff/desk.ts";
import { takeStep } from "#domain/staff/work.ts";
import { callEvent, createdEvent } from "./events.ts";
import type { Planned } from "./plan.ts";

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

export function hold(lead: StoredLead, now: number, heldReason: string): Planned {
  if (lead.work.status === "held") return null;
  const held = takeStep(lead.work, { intent: "hold" }, { now });
  return held.ok ? { ...held, set: { heldReason }, isUpdate: true } : held;
}

/** `passed` is a repeat that passed the checks, whose verdict replaces the one that held the lead. It cannot overrule staff. */
export function release(
  lead: StoredLead,
  now: number,
  passed?: Pick<StoredLead, "data" | "botCheckFault">,
): Planned {
  if (lead.work.status !== "held" || (passed && lead.heldReason === heldByStaff)) return null;
  const released = takeStep(lead.work, { intent: "release" }, { now });
  if (!released.ok) return released;
  const { botCheckFault } = passed ?? lead;
  const data = { ...lead.data, botCheck: (passed ?? lead).data.botCheck };
  return {
    ...released,
    set: { heldReason: null, botCheckFault, data },
    isUpdate: true,
    events: [
      createdEvent(data, now),
      ...(lead.callRevision && data.callRequest ? [callEvent(data, lead.callRevision, now)] : []),
    ],
  };
}

import { leadHeadline } from "#domain/lead/describe.ts";
import type { LeadStatus, ListedLead } from "#domain/staff/desk.ts";
import { formatOfficeTime } from "#domain/time/format.ts";

export type InboxRow = {
  reference: string;
  status: LeadStatus;
  who: string;
  what: string;
  contact: string;
  when: string;
  heldReason: string | null;
  call?: { when: string; phone: string; isOverdue: boolean };
};

/** Only what a line of the inbox shows. */
export function inboxRow(lead: ListedLead): InboxRow {
  const { reference, status, heldReason, callRequest: call } = lead;
  return {
    reference,
    status,
    heldReason,
    ...leadHeadline(lead),
    contact: lead.email,
    when: formatOfficeTime(lead.submittedAt),
    call: call && {
      when: formatOfficeTime(call.at),
      phone: call.phone,
      isOverdue: Date.parse(call.at) < Date.now(),
    },
  };
}

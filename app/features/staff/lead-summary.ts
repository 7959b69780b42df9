import { leadHeadline, leftOutOf } from "#domain/lead/describe.ts";
import { listCounts } from "#domain/lead/quote-request.ts";
import { phoneToCall } from "#domain/lead/record.ts";
import type { DeskLead, WorkState } from "#domain/staff/desk.ts";
import { valueOf } from "#domain/staff/work.ts";
/** Only what a line of a list shows. */
export type LeadSummary = WorkState & {
  reference: string;
  who: string;
  course: string;
  place: string;
  deadline?: string;
  /** What it asked for, and whom that total leaves out. */
  askedCents: number | null;
  leftOut: string;
  email: string;
  phone?: string;
  createdAt: number;
  heldReason: string | null;
};

export function summaryOf({ data, work, version, heldReason }: DeskLead): LeadSummary {
  const { who, wants } = leadHeadline(data);
  const counted = data.employerCoursesData;
  const exact = data.quote?.lines.map(({ rowId, name, quantity }) => ({
    courseId: rowId,
    courseTitle: name,
    quantity,
  }));
  return {
    work,
    version,
    heldReason,
    who,
    reference: data.reference,
    course: counted
      ? listCounts((exact ?? counted).slice(0, 5)) +
        ((exact ?? counted).length > 5 ? ", and more" : "")
      : wants,
    place: [data.city, data.state].filter(Boolean).join(", "),
    deadline: data.certificationDate,
    askedCents: valueOf(data),
    leftOut: data.quote ? leftOutOf(data.quote) : "",
    email: data.email,
    phone: phoneToCall(data),
    createdAt: Date.parse(data.submittedAt),
  };
}

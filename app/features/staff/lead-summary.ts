import { leadHeadline, leftOutOf } from "#domain/lead/describe.ts";
import { listCounts } from "#domain/lead/quote-request.ts";
import { phoneToCall, valueOf, type Lead } from "#domain/lead/record.ts";
import type { DeskLead, WorkState } from "#domain/staff/desk.ts";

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
  isChangeDeclined: boolean;
};

const coursesListed = 5;

/** An employer's courses with their head counts, by their exact names where those are known. */
function groupInWords({ employerCoursesData, quote }: Lead): string | undefined {
  if (!employerCoursesData) return undefined;
  const courses =
    quote?.lines.map(({ rowId, name, quantity }) => ({
      courseId: rowId,
      courseTitle: name,
      quantity,
    })) ?? employerCoursesData;
  const more = courses.length > coursesListed ? ", and more" : "";
  return listCounts(courses.slice(0, coursesListed)) + more;
}

export function summaryOf({
  data,
  work,
  version,
  heldReason,
  isChangeDeclined,
}: DeskLead): LeadSummary {
  const { who, wants } = leadHeadline(data);
  return {
    work,
    version,
    heldReason,
    isChangeDeclined,
    who,
    reference: data.reference,
    course: groupInWords(data) ?? wants,
    place: [data.city, data.state].filter(Boolean).join(", "),
    deadline: data.certificationDate,
    askedCents: valueOf(data),
    leftOut: data.quote ? leftOutOf(data.quote) : "",
    email: data.email,
    phone: phoneToCall(data),
    createdAt: Date.parse(data.submittedAt),
  };
}

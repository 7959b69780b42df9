import { leadHeadline, leftOutOf } from "#domain/lead/describe.ts";
import { phoneToCall } from "#domain/lead/lead.ts";
import { orderOf, type Order } from "#domain/lead/order.ts";
import { listCounts } from "#domain/lead/price-order.ts";
import type { DeskLead, WorkState } from "#domain/staff/desk.ts";

/** Only what a line of a list shows. */
export type ListItem = WorkState & {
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
function groupInWords({ headCounts, lines }: Order): string | undefined {
  if (headCounts.length === 0) return undefined;
  const exact = lines.map(({ rowId, name, quantity }) => ({
    courseId: rowId,
    courseTitle: name,
    quantity,
  }));
  const courses = exact.length > 0 ? exact : headCounts;
  const more = courses.length > coursesListed ? ", and more" : "";
  return listCounts(courses.slice(0, coursesListed)) + more;
}

export function summaryOf({
  data,
  work,
  version,
  heldReason,
  isChangeDeclined,
}: DeskLead): ListItem {
  const { who, wants } = leadHeadline(data);
  const order = orderOf(data);
  return {
    work,
    version,
    heldReason,
    isChangeDeclined,
    who,
    reference: data.reference,
    course: groupInWords(order) ?? wants,
    place: [data.city, data.state].filter(Boolean).join(", "),
    deadline: data.certificationDate,
    askedCents: order.totalCents,
    leftOut: leftOutOf(order),
    email: data.email,
    phone: phoneToCall(data),
    createdAt: Date.parse(data.submittedAt),
  };
}

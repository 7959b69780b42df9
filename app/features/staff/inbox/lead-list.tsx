import type { ReactNode } from "react";
import { Link } from "react-router";
import { useDeskClock } from "#app/features/staff/frame/use-pulse.ts";
import { LeadValue, LeadWants } from "#app/features/staff/lead-facts.tsx";
import type { ListItem } from "#app/features/staff/lead-summary.ts";
import { leadHref } from "#app/features/staff/links.ts";
import { StatusTag } from "#app/features/staff/parts.tsx";
import { useWork } from "#app/features/staff/work/save-queue.ts";
import { formatDay, officeDay } from "#domain/time/office-days.ts";

function Row({ lead, tick }: { lead: ListItem; tick?: ReactNode }): ReactNode {
  const { reference, who, email, phone, createdAt, heldReason } = lead;
  const { work } = useWork(reference, lead);
  const { today } = useDeskClock();
  return (
    <li className="flex hover:bg-aqua-50 has-checked:bg-aqua-50">
      {tick}
      <Link
        to={leadHref(reference)}
        className="grid min-w-0 flex-1 grid-cols-[minmax(0,1fr)_auto] items-center gap-x-4 gap-y-0.5 px-3 py-2.5 leading-snug -outline-offset-3 md:grid-cols-[minmax(0,4fr)_minmax(0,5fr)_5rem_minmax(0,3fr)_5.5rem]"
      >
        <span className="wrap-anywhere">
          <strong className="block text-base font-semibold">{who}</strong>{" "}
          <span className="muted max-md:hidden">{email || phone}</span>
        </span>
        <LeadWants lead={lead} className="max-md:col-span-2" />
        <span className="text-right max-md:col-start-2 max-md:row-start-1">
          <LeadValue lead={lead} work={work} />
        </span>
        <span className="muted wrap-anywhere">
          {[formatDay(officeDay(createdAt), today), work.assignee?.name]
            .filter(Boolean)
            .join(" · ")}{" "}
          <span className="block font-mono text-xs max-md:hidden">{reference}</span>
        </span>
        <span className="justify-self-end">
          <StatusTag status={work.status} />
        </span>
        {heldReason && <span className="muted col-span-full truncate text-xs">{heldReason}</span>}
      </Link>
    </li>
  );
}

export function LeadList({
  leads,
  tickFor,
}: {
  leads: ListItem[];
  tickFor?: (lead: ListItem) => ReactNode;
}): ReactNode {
  return (
    <ul aria-label="Leads" className="panel divide-y divide-sand-200 overflow-hidden">
      {leads.map((lead) => (
        <Row key={lead.reference} lead={lead} tick={tickFor?.(lead)} />
      ))}
    </ul>
  );
}

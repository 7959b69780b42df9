import { useState, type ReactNode } from "react";
import { Link } from "react-router";
import { EmailLink, PhoneLink } from "#app/features/staff/contact-buttons.tsx";
import { useDeskClock } from "#app/features/staff/frame/use-pulse.ts";
import { DueLine, LeadValue, LeadWants } from "#app/features/staff/lead-facts.tsx";
import type { ListItem } from "#app/features/staff/lead-summary.ts";
import { leadHref } from "#app/features/staff/links.ts";
import { StatusTag } from "#app/features/staff/parts.tsx";
import { useActor } from "#app/features/staff/use-actor.ts";
import { CallButtons, NextActionButtons, TakeButton } from "#app/features/staff/work/controls.tsx";
import { useWork } from "#app/features/staff/work/save-queue.ts";
import { formatWait } from "#domain/time/office-days.ts";

const contactLink = "link flex min-h-10 min-w-0 items-center gap-1.5";

/** Each part keeps its height whatever is done to the lead, so that no other row moves. */
export function TodayRow({ lead, hasLeft }: { lead: ListItem; hasLeft: boolean }): ReactNode {
  const { reference, who, createdAt } = lead;
  const { work, jobs: everyJob } = useWork(reference, lead);
  const [drawnAt] = useState(Date.now);
  const jobs = everyJob.filter(({ at }) => at >= drawnAt);
  const { now } = useDeskClock();
  const { id } = useActor();
  const target = { reference, who, work };
  const undone = jobs.map(({ fields }) => fields.of);
  const wasCalled = jobs.some((job) => job.fields.intent === "called" && !undone.includes(job.id));
  const isWaiting = work.status === "new" && !work.firstContactAt;

  return (
    <li
      id={reference}
      aria-label={who}
      className={`grid scroll-mt-20 grid-cols-1 items-center gap-x-6 px-4 py-2.5 leading-snug md:grid-cols-[minmax(0,1fr)_21rem] lg:grid-cols-[minmax(0,1fr)_minmax(0,1fr)_21rem] ${wasCalled || hasLeft ? "bg-sand-100/60" : ""}`}
    >
      <div>
        <p className="flex h-6 items-center gap-2 overflow-hidden">
          {hasLeft && jobs.length === 0 ? (
            <span className="muted">No longer on this list</span>
          ) : (
            <>
              {work.status !== "new" && work.status !== "contacted" && (
                <StatusTag status={work.status} />
              )}
              {lead.isChangeDeclined && (
                <span className="tag block truncate bg-sun-300 py-0.5">Wants a change</span>
              )}
              <DueLine work={work} />{" "}
              {isWaiting && (
                <span className="muted truncate">{`Waiting ${formatWait(now - createdAt)}`}</span>
              )}
              {wasCalled && (
                <span className="muted truncate">
                  {work.nextActionAt ? "Call logged" : "Call logged. What next?"}
                </span>
              )}
            </>
          )}
        </p>
        <p className="flex items-baseline justify-between gap-3">
          <Link
            to={leadHref(reference)}
            className="min-w-0 py-0.5 text-base font-semibold wrap-anywhere underline decoration-navy-200 underline-offset-3 hover:decoration-navy-900"
          >
            {who}
          </Link>
          <LeadValue lead={lead} work={work} />
        </p>
      </div>
      <LeadWants lead={lead} />
      <div className="md:col-start-2 md:row-span-2 md:row-start-1 lg:col-start-3 lg:row-span-1">
        <div className="mb-1 flex items-center gap-3">
          {lead.phone ? (
            <PhoneLink lead={lead} className={contactLink} />
          ) : (
            <EmailLink lead={lead} className={contactLink} />
          )}
          <div className="ml-auto flex h-10 max-w-32 flex-none items-center">
            {work.assignee ? (
              <span className="tag block truncate">
                {work.assignee.id === id ? "Yours" : work.assignee.name}
              </span>
            ) : (
              <TakeButton lead={target} />
            )}
          </div>
        </div>
        {wasCalled ? <NextActionButtons lead={target} /> : <CallButtons lead={target} />}
      </div>
    </li>
  );
}

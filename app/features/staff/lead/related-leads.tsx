import type { ReactNode } from "react";
import { Link } from "react-router";
import { inboxHref, leadHref } from "#app/features/staff/links.ts";
import { Panel, StatusTag } from "#app/features/staff/parts.tsx";
import { relatedShown, type LeadFile, type RelatedLead } from "#domain/staff/desk.ts";
import { formatCalendarDate } from "#domain/time/format.ts";
import { officeDay } from "#domain/time/office-days.ts";

function Sharing({ what, leads }: { what: string; leads: RelatedLead[] }): ReactNode {
  if (leads.length === 0) return null;
  return (
    <>
      <p className="muted mt-2">{`With the same ${what}:`}</p>
      <ul aria-label={`Leads with the same ${what}`}>
        {leads.slice(0, relatedShown).map((other) => (
          <li key={other.reference} className="flex flex-wrap items-center gap-x-3 py-1">
            <Link to={leadHref(other.reference)} className="link py-1 font-mono">
              {other.reference}
            </Link>{" "}
            <span className="muted mr-auto">{formatCalendarDate(officeDay(other.createdAt))}</span>{" "}
            <StatusTag status={other.status} />
          </li>
        ))}
      </ul>
    </>
  );
}

export function RelatedLeads({
  data: { reference },
  sameEmail,
  sameNumber,
  sameAnswers,
}: LeadFile): ReactNode {
  if (sameEmail.length + sameNumber.length + sameAnswers.length === 0) return null;
  return (
    <Panel title="Related leads">
      {sameAnswers.length > 0 && (
        <p className="mb-2">
          The same answers came from another browser. It may or may not be the same person:
          {sameAnswers.map((other) => (
            <Link
              key={other}
              to={leadHref(other)}
              className="link ml-2 font-mono whitespace-nowrap"
            >
              {other}
            </Link>
          ))}
        </p>
      )}
      <Sharing what="e-mail address" leads={sameEmail} />
      {sameEmail.length > relatedShown && (
        <Link to={inboxHref({ sameEmailAs: reference })} className="link">
          See them all
        </Link>
      )}
      <Sharing what="phone number" leads={sameNumber} />
    </Panel>
  );
}

import type { ReactNode } from "react";
import { href } from "react-router";
import { EmailLink, PhoneLink } from "#app/features/staff/contact-buttons.tsx";
import { useDeskClock, useRefreshOnChange } from "#app/features/staff/frame/use-pulse.ts";
import { summaryOf } from "#app/features/staff/lead-summary.ts";
import { inboxHref, leadHref } from "#app/features/staff/links.ts";
import { BackToList, useWayBack } from "#app/features/staff/list-place.tsx";
import { ActionReply } from "#app/features/staff/notice-bar.tsx";
import { ActionForm, Confirm, Panel, StatusTag } from "#app/features/staff/parts.tsx";
import { QuotesPanel } from "#app/features/staff/quotes/quotes-panel.tsx";
import { useIsOwner } from "#app/features/staff/use-actor.ts";
import { useWork } from "#app/features/staff/work/save-queue.ts";
import type { Target } from "#app/features/staff/work/step-form.tsx";
import { Link } from "#app/ui/link.tsx";
import { Notice } from "#app/ui/notice.tsx";
import { leadHeadline, priceChangeLine } from "#domain/lead/describe.ts";
import { formatPrice } from "#domain/pricing/money.ts";
import { sameEmailShown, type LeadFile } from "#domain/staff/desk.ts";
import { formatCalendarDate } from "#domain/time/format.ts";
import { formatDay, officeDay } from "#domain/time/office-days.ts";
import { AnswersPanel } from "./answers.tsx";
import { Deliveries } from "./deliveries.tsx";
import { Timeline } from "./timeline.tsx";
import { WorkPanel } from "./work-panel.tsx";

function RelatedLeads({ data: { reference }, sameEmail, sameAnswers }: LeadFile): ReactNode {
  if (sameEmail.length + sameAnswers.length === 0) return null;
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
      {sameEmail.length > 0 && <p className="muted">With the same e-mail address:</p>}
      <ul aria-label="Leads with the same e-mail address" className="empty:hidden">
        {sameEmail.slice(0, sameEmailShown).map((other) => (
          <li key={other.reference} className="flex flex-wrap items-center gap-x-3 py-1">
            <Link to={leadHref(other.reference)} className="link py-1 font-mono">
              {other.reference}
            </Link>{" "}
            <span className="muted mr-auto">{formatCalendarDate(officeDay(other.createdAt))}</span>{" "}
            <StatusTag status={other.status} />
          </li>
        ))}
      </ul>
      {sameEmail.length > sameEmailShown && (
        <Link to={inboxHref({ sameEmailAs: reference })} className="link">
          See them all
        </Link>
      )}
    </Panel>
  );
}

function Deleting({ reference, work }: Target): ReactNode {
  const isOwner = useIsOwner();
  const { url, onLeave } = useWayBack();
  if (!isOwner && work.status !== "held") return null;
  return (
    <div className="grid justify-items-start gap-2">
      {isOwner && (
        <Link to={href("/staff/leads/:reference/person", { reference })} className="link py-1">
          Download or erase everything about this person
        </Link>
      )}
      <Confirm
        label="Delete This Lead"
        warning="Its answers, timeline, quotes and deliveries will be gone for good. Copies already sent elsewhere stay there."
      >
        <ActionForm intent="delete" fields={{ back: url }}>
          <button onClick={onLeave} className="button button-small button-main">
            Yes, Delete It
          </button>
        </ActionForm>
      </Confirm>
    </div>
  );
}

export function LeadPage({ file }: { file: LeadFile }): ReactNode {
  const summary = summaryOf(file);
  const { reference, who } = summary;
  const { work, jobs } = useWork(reference, file);
  const lead = { reference, who, work };
  const { today } = useDeskClock();
  useRefreshOnChange();

  return (
    <>
      <BackToList />
      <div className="mb-4 flex flex-wrap items-end justify-between gap-x-6 gap-y-3">
        <div className="min-w-0 flex-1 basis-80">
          <h1 className="text-3xl wrap-anywhere">{who}</h1>
          <p className="mt-1 wrap-anywhere">{leadHeadline(file.data).what}</p>
          <p className="muted mt-1 flex items-center gap-x-3">
            <StatusTag status={work.status} />{" "}
            <span className="truncate">{formatDay(officeDay(summary.createdAt), today)}</span>{" "}
            <span className="flex-none font-mono text-xs">{reference}</span>
          </p>
        </div>
        <div className="flex max-w-full gap-2 max-sm:w-full">
          <PhoneLink
            lead={summary}
            className="button button-small button-solid min-w-0 flex-auto"
          />
          <EmailLink lead={summary} className="button button-small flex-auto whitespace-nowrap" />
        </div>
      </div>
      {file.data.shownCents !== undefined && (
        <Notice
          tone="warning"
          className="mb-4 py-2.5"
        >{`${priceChangeLine.read(file.data)}. It is now ${formatPrice(summary.askedCents)}.`}</Notice>
      )}
      {file.botCheckFault && (
        <Notice
          tone="warning"
          className="mb-4 py-2.5"
        >{`This lead was not checked for bots. ${file.botCheckFault}`}</Notice>
      )}
      <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-2 lg:grid-rows-[auto_1fr]">
        <div className="grid grid-cols-1 gap-4 lg:col-start-2">
          <WorkPanel lead={lead} summary={summary} />
          <QuotesPanel file={file} work={work} />
        </div>
        <div className="grid grid-cols-1 gap-4 lg:row-span-2 lg:row-start-1">
          <AnswersPanel {...file} />
          <RelatedLeads {...file} />
        </div>
        <div className="grid grid-cols-1 gap-4">
          <Timeline file={file} jobs={jobs} />
          {useIsOwner() && <Deliveries {...file} />}
          <Deleting {...lead} />
        </div>
      </div>
      <ActionReply />
    </>
  );
}

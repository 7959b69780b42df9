import type { ReactNode } from "react";
import { href, Link } from "react-router";
import { EmailLink, PhoneLink } from "#app/features/staff/contact-buttons.tsx";
import { useDeskClock, useRefreshOnChange } from "#app/features/staff/frame/use-pulse.ts";
import { summaryOf } from "#app/features/staff/lead-summary.ts";
import { BackToList, useWayBack } from "#app/features/staff/list-place.tsx";
import { ActionReply } from "#app/features/staff/notice-bar.tsx";
import { ActionForm, Confirm, StatusTag } from "#app/features/staff/parts.tsx";
import { QuotesPanel } from "#app/features/staff/quotes/quotes-panel.tsx";
import { useIsOwner } from "#app/features/staff/use-actor.ts";
import { useWork } from "#app/features/staff/work/save-queue.ts";
import { StepForm, type Target } from "#app/features/staff/work/step-form.tsx";
import { Notice } from "#app/ui/notice.tsx";
import { leadHeadline, priceChangeLine } from "#domain/lead/describe.ts";
import { formatPrice } from "#domain/pricing/money.ts";
import { shownQuoteOf } from "#domain/quotes/quote.ts";
import type { LeadFile } from "#domain/staff/desk.ts";
import { canHold } from "#domain/staff/work.ts";
import { formatDay, officeDay } from "#domain/time/office-days.ts";
import { AnswersPanel } from "./answers.tsx";
import { Deliveries } from "./deliveries.tsx";
import { RelatedLeads } from "./related-leads.tsx";
import { Timeline } from "./timeline.tsx";
import { WorkPanel } from "./work-panel.tsx";

function Holding({ lead }: { lead: Target }): ReactNode {
  if (!canHold(lead.work)) return null;
  return (
    <Confirm
      label="Hold as Spam"
      warning="It leaves Today, the inbox and the reports, and nothing more is sent about it. You can release it from Held."
    >
      <StepForm lead={lead} intent="hold">
        <button className="button button-small button-main">Yes, Hold It</button>
      </StepForm>
    </Confirm>
  );
}

function Deleting({ reference, work }: Target): ReactNode {
  const shown = shownQuoteOf(work.latestQuote);
  const isOwner = useIsOwner();
  const { url, onLeave } = useWayBack();
  if (!isOwner && work.status !== "held") return null;
  return (
    <>
      {isOwner && (
        <Link to={href("/staff/leads/:reference/person", { reference })} className="link py-1">
          Download or erase everything about this person
        </Link>
      )}
      {/* Keyed, so that the question closes if the buyer accepts while it is open. */}
      <Confirm
        key={shown}
        label="Delete This Lead"
        warning={`${work.latestQuote?.state === "accepted" ? "The buyer has accepted its quote. " : ""}Its answers, timeline, quotes and deliveries will be gone for good. Copies already sent elsewhere stay there.`}
      >
        <ActionForm intent="delete" fields={{ back: url, shown }}>
          <button onClick={onLeave} className="button button-small button-main">
            Yes, Delete It
          </button>
        </ActionForm>
      </Confirm>
    </>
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
      {file.isChangeDeclined && (
        <Notice tone="warning" className="mb-4 py-2.5">
          The visitor has asked for a change that was not applied, and has been told that you will
          be in touch.{" "}
          <a href="#timeline" className="link">
            See it on the timeline
          </a>
        </Notice>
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
          <div className="grid justify-items-start gap-2">
            <Holding lead={lead} />
            <Deleting {...lead} />
          </div>
        </div>
      </div>
      <ActionReply />
    </>
  );
}

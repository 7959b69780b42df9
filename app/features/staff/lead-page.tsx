import type { ReactNode } from "react";
import { href, Link, useActionData } from "react-router";
import { BackLink } from "#app/ui/back-link.tsx";
import { Notice } from "#app/ui/notice.tsx";
import { mailtoHref } from "#domain/input/mailto.ts";
import { telHref } from "#domain/input/phone.ts";
import { describeLead, leadHeadline, type LeadLine } from "#domain/lead/describe.ts";
import { followUpStatuses, type LeadFile } from "#domain/staff/desk.ts";
import { formatOfficeTime } from "#domain/time/format.ts";
import { Assignee } from "./assignee.tsx";
import { Deliveries } from "./deliveries.tsx";
import type { DeskReply } from "./desk-action.server.ts";
import {
  ActionButton,
  ActionForm,
  ActionReply,
  Confirm,
  leadHref,
  Panel,
  StatusTag,
} from "./parts.tsx";
import { Timeline } from "./timeline.tsx";
import { useIsOwner } from "./use-actor.ts";

function BackToInbox(): ReactNode {
  return (
    <div className="mb-2 py-1">
      <BackLink to={href("/staff")}>Back to the inbox</BackLink>
    </div>
  );
}

function FieldValue({ kind, value }: LeadLine & { value: string }): ReactNode {
  const link = kind === "email" ? mailtoHref(value) : kind === "phone" && telHref(value);
  return link ? (
    <a href={link} className="link">
      {value}
    </a>
  ) : (
    value
  );
}

function FollowUp(file: LeadFile): ReactNode {
  const { lead, callIsDue } = file;
  if (lead.status === "held") {
    return (
      <Panel title="Why it is held">
        <p className="mb-3 wrap-anywhere">{lead.heldReason}</p>
        <ActionButton intent="release" className="button-main">
          Release This Lead
        </ActionButton>
      </Panel>
    );
  }
  return (
    <Panel title="Status">
      <ActionForm intent="status" className="flex flex-wrap gap-2">
        {followUpStatuses.map((status) => (
          <button
            key={status}
            name="status"
            value={status}
            aria-pressed={status === lead.status}
            className={`button button-small flex-auto px-2 capitalize ${status === lead.status ? "button-solid" : ""}`}
          >
            {status}
          </button>
        ))}
      </ActionForm>
      {callIsDue && lead.callRequest && (
        <div className="mt-4 flex flex-wrap items-center justify-between gap-2 rounded-lg bg-sun-100 p-3">
          {`Call due ${formatOfficeTime(lead.callRequest.at)}`}
          <ActionButton intent="called">Call Made</ActionButton>
        </div>
      )}
      <Assignee {...file} />
    </Panel>
  );
}

export function LeadPage(file: LeadFile): ReactNode {
  const { lead, botCheckFault } = file;
  const isOwner = useIsOwner();
  const { who, what } = leadHeadline(lead);
  return (
    <>
      <BackToInbox />
      <h1 className="text-3xl wrap-anywhere">{who}</h1>
      <p className="muted mt-2 mb-4 flex flex-wrap items-center gap-x-3 gap-y-1">
        <StatusTag status={lead.status} /> <span>{what}</span>{" "}
        <span>{formatOfficeTime(lead.submittedAt)}</span>{" "}
        <span className="font-mono">{lead.reference}</span>
      </p>
      <ActionReply />
      {botCheckFault && (
        <Notice
          tone="warning"
          className="mb-4 py-2.5"
        >{`This lead was not checked for bots. ${botCheckFault}`}</Notice>
      )}
      {file.sameAnswers.length > 0 && (
        <Notice className="mb-4 py-2.5">
          The same answers came from another browser. It may or may not be the same person:
          {file.sameAnswers.map((other) => (
            <Link
              key={other}
              to={leadHref(other)}
              className="link ml-2 font-mono whitespace-nowrap"
            >
              {other}
            </Link>
          ))}
        </Notice>
      )}
      <div className="grid items-start gap-4 lg:grid-cols-2 lg:grid-rows-[auto_1fr]">
        <div className="min-w-0 lg:col-start-2">
          <FollowUp {...file} />
        </div>
        <div className="min-w-0 lg:row-span-2 lg:row-start-1">
          <Panel title="Answers">
            <dl>
              {describeLead(lead).map((field) => (
                <div
                  key={field.label}
                  className="grid grid-cols-[7rem_1fr] gap-3 border-t border-sand-200 py-2 sm:grid-cols-[10rem_1fr]"
                >
                  <dt className="muted">{field.label}</dt>
                  <dd className="wrap-anywhere whitespace-pre-wrap">
                    <FieldValue {...field} />
                  </dd>
                </div>
              ))}
            </dl>
          </Panel>
        </div>
        <div className="grid min-w-0 gap-4">
          <Timeline {...file} />
          {isOwner && <Deliveries {...file} />}
          {(isOwner || lead.status === "held") && (
            <Confirm
              label="Delete This Lead"
              warning="Its answers, timeline and deliveries will be gone for good. Copies already sent elsewhere stay there."
            >
              <ActionButton intent="delete" className="button-main">
                Yes, Delete It
              </ActionButton>
            </Confirm>
          )}
        </div>
      </div>
    </>
  );
}

export function LeadNotFound(): ReactNode {
  const note = useActionData<DeskReply>()?.note;
  return (
    <>
      <BackToInbox />
      <h1 className="text-3xl">Lead not found</h1>
      <p className="muted mt-2">No lead has this reference. It may have been deleted.</p>
      {note && (
        <Notice tone="error" className="mt-4">
          <p className="font-semibold">Your note was not saved. Here it is, to copy:</p>
          <p className="wrap-anywhere whitespace-pre-wrap select-all">{note}</p>
        </Notice>
      )}
    </>
  );
}

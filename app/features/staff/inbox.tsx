import { Download, Inbox as InboxIcon } from "lucide-react";
import type { ReactNode } from "react";
import { Link, useOutletContext, useSearchParams } from "react-router";
import { telHref } from "#domain/input/phone.ts";
import { callsDueShown, type Overview } from "#domain/staff/desk.ts";
import { InboxFilters } from "./inbox-filters.tsx";
import type { InboxRow } from "./inbox-row.server.ts";
import {
  ActionButton,
  ActionForm,
  ActionReply,
  Confirm,
  leadHref,
  Panel,
  StatusTag,
} from "./parts.tsx";
import { useIsOwner } from "./use-actor.ts";

export type InboxData = {
  rows: InboxRow[];
  calls: InboxRow[];
  nextCursor: string | null;
  problem?: string;
};

function CallsDue({ calls }: { calls: InboxRow[] }): ReactNode {
  return (
    <Panel title="Calls due">
      <ol className="divide-y divide-sand-200">
        {calls.slice(0, callsDueShown).map(({ reference, who, status, call }) => (
          <li key={reference} className="flex flex-wrap items-center gap-x-4 gap-y-1 py-2">
            <span className="font-semibold tabular-nums sm:w-48">{call?.when}</span>
            {call?.isOverdue && <span className="tag bg-sun-300">Overdue</span>}
            {status === "held" && <StatusTag status={status} />}
            <Link to={leadHref(reference)} className="link min-w-0 py-1">
              {who}
            </Link>
            <a href={telHref(call?.phone ?? "") ?? undefined} className="link mr-auto py-1">
              {call?.phone}
            </a>
            <ActionButton intent="called" fields={{ reference }}>
              Call Made
            </ActionButton>
          </li>
        ))}
      </ol>
      {calls.length > callsDueShown && (
        <p className="muted mt-2">{`These are the soonest ${callsDueShown}. More appear as you make them.`}</p>
      )}
    </Panel>
  );
}

function LeadList({ rows }: { rows: InboxRow[] }): ReactNode {
  return (
    <ul aria-label="Leads" className="card divide-y divide-sand-200 overflow-hidden rounded-xl">
      {rows.map(({ reference, status, who, what, contact, when, heldReason }) => (
        <li key={reference} className="flex items-center hover:bg-aqua-50">
          {status === "held" && (
            <input
              type="checkbox"
              name="ticked"
              value={reference}
              aria-label={`Tick ${who}`}
              className="ml-4"
            />
          )}
          <Link
            to={leadHref(reference)}
            className="grid min-w-0 flex-1 grid-cols-[minmax(0,1fr)_auto] items-center gap-x-4 px-4 py-2.5 leading-snug -outline-offset-3 md:grid-cols-[minmax(0,1fr)_minmax(0,1fr)_12rem_6rem]"
          >
            <span className="wrap-anywhere">
              <strong className="block text-base font-semibold">{who}</strong>{" "}
              <span className="muted">{contact}</span>
            </span>
            <span className="wrap-anywhere max-md:col-span-2">
              {what} <span className="muted block">{heldReason}</span>
            </span>
            <span className="muted tabular-nums max-md:col-span-2">
              {when} <span className="font-mono text-xs max-md:ml-2 md:block">{reference}</span>
            </span>
            <span className="justify-self-end max-md:col-start-2 max-md:row-start-1">
              <StatusTag status={status} />
            </span>
          </Link>
        </li>
      ))}
    </ul>
  );
}

function EmptyList({ text }: { text: string }): ReactNode {
  return (
    <p className="card muted flex flex-col items-center gap-3 rounded-xl px-6 py-14 text-center text-base">
      <InboxIcon size={36} className="text-aqua-500" /> {text}
    </p>
  );
}

export function Inbox({ rows, calls, nextCursor, problem }: InboxData): ReactNode {
  const [query] = useSearchParams();
  const { counts } = useOutletContext<Overview>();
  const isOwner = useIsOwner();
  const filters = new URLSearchParams(
    [...query].filter(([name, value]) => value && name !== "cursor"),
  );
  const emptyText = String(filters)
    ? "No lead matches. Held leads are listed only under the Held status."
    : "No leads yet. Each form that a visitor sends is listed here.";

  return (
    <>
      <div className="mb-4 flex flex-wrap items-center gap-2">
        <h1 className="mr-auto text-3xl max-sm:w-full">Inbox</h1>
        {isOwner && counts.undelivered > 0 && (
          <ActionButton intent="replayAll">Replay All Undelivered</ActionButton>
        )}
        {isOwner && (
          <a href={`/api/leads.csv?${filters}`} className="button button-small">
            <Download size={16} /> Export CSV
          </a>
        )}
      </div>
      <ActionReply />
      {calls.length > 0 && (
        <div className="mb-5">
          <CallsDue calls={calls} />
        </div>
      )}
      <InboxFilters />
      {rows.length === 0 && <EmptyList text={problem ?? emptyText} />}
      {rows.length > 0 && (
        <ActionForm intent="deleteHeld" className="grid gap-3">
          <LeadList rows={rows} />
          {rows[0]?.status === "held" && (
            <Confirm label="Delete Ticked Leads" warning="The ticked leads will be gone for good.">
              <button className="button button-small button-main">Yes, Delete Them</button>
            </Confirm>
          )}
        </ActionForm>
      )}
      <nav aria-label="Pages" className="mt-4 flex justify-between gap-3">
        {query.has("cursor") && (
          <Link to={`?${filters}`} className="button button-small">
            Newest
          </Link>
        )}
        {nextCursor && (
          <Link
            to={`?${new URLSearchParams([...filters, ["cursor", nextCursor]])}`}
            className="button button-small ml-auto"
          >
            Older
          </Link>
        )}
      </nav>
    </>
  );
}

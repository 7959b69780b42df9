import type { ReactNode } from "react";
import { Link, useSearchParams } from "react-router";
import { leadHref } from "#app/features/staff/links.ts";
import { Panel } from "#app/features/staff/parts.tsx";
import { useActor } from "#app/features/staff/use-actor.ts";
import type { Job } from "#app/features/staff/work/save-queue.ts";
import { formatMoney } from "#domain/pricing/money.ts";
import type { LeadFile } from "#domain/staff/desk.ts";
import { type Activity, type TimelineEntry } from "#domain/staff/timeline.ts";
import { callOutcomes } from "#domain/staff/work.ts";
import { formatCalendarDate, formatOfficeTime } from "#domain/time/format.ts";
import { officeDay } from "#domain/time/office-days.ts";

const undone: Partial<Record<Activity["kind"], string>> = {
  status: "the change of status",
  assignment: "the assignment",
  call_made: "the logged call",
  next_action: "the next action",
};

function statusInWords({ from, to, wonCents, lostReason }: Activity & { kind: "status" }): string {
  if (from === "held") return "released it";
  if (to === "held") return "held it as spam";
  const detail = typeof wonCents === "number" ? formatMoney(wonCents) : lostReason;
  if (from === to)
    return `changed the ${to === "won" ? "amount" : "reason"} to ${detail ?? "unknown"}`;
  return `moved it from ${from} to ${to}${detail ? `: ${detail}` : ""}`;
}

function inWords(entry: TimelineEntry): string {
  switch (entry.kind) {
    case "received":
      return "sent the form";
    case "added":
      return "added this lead";
    case "edit_declined":
      return "asked for this change, which was left for staff to make";
    case "next_action":
      return entry.nextActionAt
        ? `set the next action for ${formatCalendarDate(officeDay(Date.parse(entry.nextActionAt)))}`
        : "cleared the next action";
    case "call_cancelled":
      return `cancelled the call to ${entry.phone}`;
    case "quote_issued":
      return `issued quote ${entry.number}, for ${formatMoney(entry.totalCents)}`;
    case "quote_withdrawn":
      return `withdrew quote ${entry.number}`;
    case "quote_emailed":
      return `asked for quote ${entry.number} to be e-mailed`;
    case "quote_accepted":
      return `accepted quote ${entry.number} as ${entry.name}${entry.purchaseOrder && `, with purchase order ${entry.purchaseOrder}`}`;
    case "contact_erased":
      return "erased an employer contact, at that person's request";
    case "undo":
      return `undid ${undone[entry.of] ?? "the last change"}`;
    case "edit":
      return "changed the answers";
    case "note":
      return "added a note";
    case "status":
      return statusInWords(entry);
    case "call_requested":
      return `asked for a call on ${formatOfficeTime(entry.callAt)}`;
    case "call_made":
      return entry.outcome
        ? `logged a call: ${callOutcomes[entry.outcome].toLowerCase()}`
        : "made the call";
    case "assignment":
      return entry.to ? `assigned it to ${entry.to}` : "left it unassigned";
  }
}

function Entry({ entry, isSaving }: { entry: TimelineEntry; isSaving?: boolean }): ReactNode {
  return (
    <li
      className={`border-l-2 pl-3 wrap-anywhere whitespace-pre-wrap ${entry.kind === "note" ? "border-aqua-300" : "border-sand-200"}`}
    >
      <p>
        <strong className="font-semibold">{entry.by}</strong> {inWords(entry)}
      </p>
      <p className="muted text-xs">{isSaving ? "Saving…" : formatOfficeTime(entry.at)}</p>
      {entry.kind === "note" && <p className="mt-1 rounded-lg bg-aqua-50 p-3">{entry.text}</p>}
      {"changes" in entry &&
        entry.changes.map(({ label, from, to }) => (
          <p key={label} className="mt-1">
            <span className="muted">{`${label}: from `}</span>
            <del>{from || "blank"}</del>
            <span className="muted"> to </span>
            <ins className="no-underline">{to || "blank"}</ins>
          </p>
        ))}
    </li>
  );
}

type Props = { file: LeadFile; jobs: Job[] };

export function Timeline({ file, jobs }: Props): ReactNode {
  const { timeline, nextCursor, actionIds, version } = file;
  const by = useActor().name;
  const isOlder = useSearchParams()[0].has("older");
  const newest = (
    <Link to={`${leadHref(file.data.reference)}#timeline`} className="button button-small">
      Back to the Newest
    </Link>
  );
  const notLoaded = jobs.filter(
    ({ id, saved }) => !actionIds.includes(id) && (saved?.version ?? Infinity) > version,
  );
  return (
    <Panel title="Timeline" action={isOlder && newest}>
      <ol id="timeline" aria-label="Timeline, newest first" className="grid scroll-mt-20 gap-3">
        {notLoaded
          .flatMap(({ id, at, after, saved }) =>
            after.activities.map((activity, index) => (
              <Entry
                key={id + index}
                entry={{ ...activity, by, at: new Date(at).toISOString() }}
                isSaving={!saved}
              />
            )),
          )
          .toReversed()}
        {timeline.map((entry, index) => (
          <Entry key={timeline.length - index} entry={entry} />
        ))}
      </ol>
      {nextCursor && (
        <Link to={`?older=${nextCursor}#timeline`} className="button button-small mt-3">
          Older Entries
        </Link>
      )}
    </Panel>
  );
}

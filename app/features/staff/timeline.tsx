import type { ReactNode } from "react";
import type { LeadFile } from "#domain/staff/desk.ts";
import { changesShown, type TimelineEntry } from "#domain/staff/timeline.ts";
import { formatOfficeTime } from "#domain/time/format.ts";
import { NoteForm } from "./note-form.tsx";
import { Panel } from "./parts.tsx";

function inWords(entry: TimelineEntry): string {
  switch (entry.kind) {
    case "received":
      return "sent the form";
    case "edit":
      return "changed the answers";
    case "note":
      return "added a note";
    case "status":
      return entry.from === "held" ? "released it" : `moved it from ${entry.from} to ${entry.to}`;
    case "call_requested":
      return `asked for a call on ${formatOfficeTime(entry.callAt)}`;
    case "call_made":
      return "made the call";
    case "assignment":
      return entry.to ? `assigned it to ${entry.to}` : "left it unassigned";
  }
}

function Entry({ entry }: { entry: TimelineEntry }): ReactNode {
  return (
    <li
      className={`border-l-2 pl-3 wrap-anywhere whitespace-pre-wrap ${entry.kind === "note" ? "border-aqua-300" : "border-sand-200"}`}
    >
      <p>
        <strong className="font-semibold">{entry.by}</strong> {inWords(entry)}
      </p>
      <p className="muted text-xs">{formatOfficeTime(entry.at)}</p>
      {entry.kind === "note" && <p className="mt-1 rounded-lg bg-aqua-50 p-3">{entry.text}</p>}
      {entry.kind === "edit" &&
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

export function Timeline({ lead, timeline, hasOlderChanges }: LeadFile): ReactNode {
  return (
    <Panel title="Timeline">
      <NoteForm reference={lead.reference} />
      <ol aria-label="Timeline, newest first" className="mt-4 grid gap-3">
        {timeline.map((entry, index) => (
          <Entry key={timeline.length - index} entry={entry} />
        ))}
      </ol>
      {hasOlderChanges && (
        <p className="muted mt-3">{`This has every note, but only the latest ${changesShown} changes.`}</p>
      )}
    </Panel>
  );
}

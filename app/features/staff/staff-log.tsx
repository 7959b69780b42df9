import type { ReactNode } from "react";
import { Link } from "react-router";
import type { LogPage } from "#domain/staff/team.ts";
import { formatOfficeTime } from "#domain/time/format.ts";

export function StaffLog({ entries, nextCursor }: LogPage): ReactNode {
  return (
    <>
      <h1 className="text-3xl">Log</h1>
      <p className="muted mt-2 mb-4">
        Sign-ins, exports, deletions, and changes to the prices, the settings, the team and the
        destinations. Work on a lead is on its timeline.
      </p>
      {entries.length === 0 && <p>Nothing has happened yet.</p>}
      <ol
        aria-label="Log, newest first"
        className="card divide-y divide-sand-200 rounded-xl empty:hidden"
      >
        {entries.map(({ id, at, by, text }) => (
          <li
            key={id}
            className="grid gap-x-4 px-4 py-2.5 wrap-anywhere md:grid-cols-[13rem_12rem_1fr]"
          >
            <span className="muted tabular-nums">{formatOfficeTime(at)}</span>{" "}
            <strong className="font-semibold">{by}</strong> <span>{text}</span>
          </li>
        ))}
      </ol>
      {nextCursor && (
        <Link to={`?cursor=${nextCursor}`} className="button button-small mt-4">
          Older
        </Link>
      )}
    </>
  );
}

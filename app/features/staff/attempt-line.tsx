import type { ReactNode } from "react";
import type { Attempt } from "#domain/delivery/delivery.ts";
import { formatOfficeTime } from "#domain/time/format.ts";

function resultOf({ status, wasAccepted, url }: Attempt): string {
  if (status) return `HTTP ${status}`;
  if (wasAccepted) return "Accepted";
  return url.startsWith("http") ? "No reply" : "Not sent";
}

/** One attempt: its result, when it was, where it went and what came back. `children` go underneath. */
export function AttemptLine({
  attempt,
  children,
}: {
  attempt: Attempt;
  children?: ReactNode;
}): ReactNode {
  const { at, url, durationMs, reply, wasAccepted } = attempt;
  return (
    <li
      className={`mt-2 rounded-lg border-l-4 bg-sand-50 px-3 py-2 ${wasAccepted ? "border-aqua-400" : "border-rescue-500"}`}
    >
      <p className="flex flex-wrap gap-x-3 tabular-nums">
        <strong className="mr-auto">{resultOf(attempt)}</strong>
        <span className="muted">{`${durationMs} ms`}</span>
        <span className="muted">{formatOfficeTime(at)}</span>
      </p>
      {url && <p className="muted text-xs wrap-anywhere">{`To ${url}`}</p>}
      <p className="font-mono text-xs wrap-anywhere">{reply}</p>
      {children}
    </li>
  );
}

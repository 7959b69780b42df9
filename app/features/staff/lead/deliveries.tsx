import type { ReactNode } from "react";
import { AttemptLine } from "#app/features/staff/attempt-line.tsx";
import { useRefreshSoon } from "#app/features/staff/frame/use-pulse.ts";
import { ActionButton, Panel, StatusTag } from "#app/features/staff/parts.tsx";
import type { Delivery } from "#domain/delivery/delivery.ts";
import { channels } from "#domain/delivery/destination.ts";
import type { LeadFile } from "#domain/staff/desk.ts";
import { minute } from "#domain/time/durations.ts";
import { formatOfficeTime } from "#domain/time/format.ts";

function nextStep({ state, isBlocked, nextAttemptAt, destination }: Delivery): string | null {
  if (state === "parked")
    return "It is no longer retried, and waits for you to replay or dismiss it.";
  if (state === "summarized")
    return "It came in a busy hour, and is counted in that hour's summary.";
  if (state !== "pending") return null;
  if (!destination.isSending) return "Next try: when this destination has a URL and is not paused.";
  if (isBlocked) return "Next try: after this lead's earlier event.";
  return `Next try: ${nextAttemptAt === 0 ? "in its turn" : `by ${formatOfficeTime(nextAttemptAt)}`}.`;
}

/** While an attempt is near the page is kept fresh, so that staff can watch it happen. */
const isNear = ({ state, nextAttemptAt, destination }: Delivery): boolean =>
  state === "pending" && destination.isSending && nextAttemptAt < Date.now() + minute;

export function Deliveries({ work, deliveries }: LeadFile): ReactNode {
  useRefreshSoon(deliveries.find(isNear));
  return (
    <Panel title="Deliveries">
      {deliveries.length === 0 && (
        <p className="muted">
          {work.status === "held"
            ? "Nothing is sent while the lead is held."
            : "No destination has asked for this lead."}
        </p>
      )}
      {deliveries.map((delivery) => (
        <div key={delivery.id} className="mt-3 border-t border-sand-200 pt-3">
          <div className="flex flex-wrap items-center gap-2">
            <h3 className="mr-auto font-sans text-sm">
              {delivery.destination.name}{" "}
              <span className="muted block font-mono text-xs font-normal">{delivery.type}</span>
            </h3>
            <StatusTag status={delivery.state} />
            <ActionButton intent="replay" fields={{ delivery: String(delivery.id) }}>
              {channels[delivery.destination.kind].replay}
            </ActionButton>
            {delivery.state === "parked" && (
              <ActionButton intent="dismiss" fields={{ delivery: String(delivery.id) }}>
                Dismiss
              </ActionButton>
            )}
          </div>
          <p className="mt-1">{nextStep(delivery)}</p>
          <ol aria-label="Attempts, newest first">
            {delivery.attempts.map((attempt) => (
              <AttemptLine key={attempt.id} attempt={attempt} />
            ))}
          </ol>
        </div>
      ))}
    </Panel>
  );
}

import { useEffect, type ReactNode } from "react";
import { useOutletContext, useRevalidator } from "react-router";
import type { Delivery } from "#domain/delivery/delivery.ts";
import type { Overview } from "#domain/staff/desk.ts";
import { minute, second } from "#domain/time/durations.ts";
import { formatOfficeTime } from "#domain/time/format.ts";
import { ActionButton, Panel, StatusTag } from "./parts.tsx";

function nextStep({ state, nextAttemptAt }: Delivery, isSending: boolean): string | null {
  if (state === "parked")
    return "It failed for seven days, and waits for you to replay or dismiss it.";
  if (state !== "pending") return null;
  if (!isSending) return "Next try: when a webhook URL is saved.";
  return `Next try: ${nextAttemptAt === 0 ? "now" : formatOfficeTime(nextAttemptAt)}.`;
}

/** Keeps the page fresh while an attempt is near, so that staff can watch it happen. */
function useWatchAttempts(deliveries: Delivery[], isSending: boolean): void {
  const { revalidate } = useRevalidator();
  useEffect(() => {
    const isNear = deliveries.some(
      ({ state, nextAttemptAt }) => state === "pending" && nextAttemptAt < Date.now() + minute,
    );
    if (!isSending || !isNear || document.hidden) return undefined;
    const timer = setTimeout(revalidate, 3 * second);
    return () => clearTimeout(timer);
  }, [deliveries, isSending, revalidate]);
}

export function Deliveries({ deliveries }: { deliveries: Delivery[] }): ReactNode {
  const { webhook } = useOutletContext<Overview>();
  const isSending = webhook !== "unset" && webhook !== "paused";
  useWatchAttempts(deliveries, isSending);

  return (
    <Panel title="Deliveries">
      {deliveries.length === 0 && <p className="muted">Nothing is sent while the lead is held.</p>}
      {deliveries.map((delivery) => (
        <div key={delivery.id} className="mt-3 border-t border-sand-200 pt-3">
          <div className="flex flex-wrap items-center gap-2">
            <h3 className="font-mono text-sm">{delivery.type}</h3>
            <span className="mr-auto">
              <StatusTag status={delivery.state} />
            </span>
            <ActionButton intent="replay" fields={{ delivery: delivery.id }}>
              Replay
            </ActionButton>
            {delivery.state === "parked" && (
              <ActionButton intent="dismiss" fields={{ delivery: delivery.id }}>
                Dismiss
              </ActionButton>
            )}
          </div>
          <p className="mt-1">{nextStep(delivery, isSending)}</p>
          <ol aria-label="Attempts, newest first">
            {delivery.attempts.map(({ at, status, durationMs, reply }) => (
              <li key={at} className="mt-2 rounded-lg bg-sand-50 px-3 py-2">
                <p className="flex flex-wrap gap-x-3 tabular-nums">
                  <strong className="mr-auto">{status ? `HTTP ${status}` : "No reply"}</strong>
                  <span className="muted">{`${durationMs} ms`}</span>
                  <span className="muted">{formatOfficeTime(at)}</span>
                </p>
                <p className="font-mono text-xs wrap-anywhere">{reply}</p>
              </li>
            ))}
          </ol>
        </div>
      ))}
    </Panel>
  );
}

import { useState, type ReactNode } from "react";
import { Link } from "react-router";
import { AttemptLine } from "#app/features/staff/attempt-line.tsx";
import { leadHref } from "#app/features/staff/links.ts";
import { ActionButton } from "#app/features/staff/parts.tsx";
import { requestJson } from "#app/lib/request-json.ts";
import { channels, type Destination } from "#domain/delivery/destination.ts";

function BodySent({ deliveryId }: { deliveryId: number }): ReactNode {
  const [body, setBody] = useState("Loading...");
  async function load(): Promise<void> {
    const reply = await requestJson<{ body: string }>(`/api/deliveries/${deliveryId}`).catch(
      () => null,
    );
    setBody(reply?.body ?? "It could not be loaded.");
  }
  return (
    <details onToggle={({ currentTarget }) => currentTarget.open && load()}>
      <summary className="link py-1">Body sent</summary>
      <pre className="rounded-lg bg-white p-3 text-xs wrap-anywhere whitespace-pre-wrap">
        {body}
      </pre>
    </details>
  );
}

export function RecentAttempts({
  destination: { recent, kind },
}: {
  destination: Destination;
}): ReactNode {
  return (
    <div className="mt-4">
      <h3 className="font-sans text-sm">Recent deliveries</h3>
      {recent.length === 0 && <p className="muted mt-1">Nothing has been sent yet.</p>}
      <ol>
        {recent.map((attempt) => (
          <AttemptLine key={attempt.id} attempt={attempt}>
            <div className="flex flex-wrap items-center gap-x-3">
              <code className="text-xs">{attempt.type}</code>
              {attempt.reference && (
                <Link to={leadHref(attempt.reference)} className="link py-1 font-mono text-xs">
                  {attempt.reference}
                </Link>
              )}
              <div className="ml-auto">
                <ActionButton
                  intent="replay"
                  fields={{ delivery: String(attempt.deliveryId) }}
                  className="min-h-8 bg-white"
                >
                  {channels[kind].replay}
                </ActionButton>
              </div>
            </div>
            <BodySent deliveryId={attempt.deliveryId} />
          </AttemptLine>
        ))}
      </ol>
    </div>
  );
}

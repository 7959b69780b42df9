import { useEffect, type ReactNode } from "react";
import { useRevalidator } from "react-router";
import { ActionReply } from "#app/features/staff/notice-bar.tsx";
import { StatusTag } from "#app/features/staff/parts.tsx";
import { requestJson } from "#app/lib/request-json.ts";
import {
  isMainWebhook,
  maxDestinations,
  type Destination,
  type Destinations,
  type Health,
} from "#domain/delivery/destination.ts";
import { formatCount } from "#domain/staff/desk.ts";
import { second } from "#domain/time/durations.ts";
import { AddDestination } from "./add-destination.tsx";
import { MainUrlForm, NoWebhook } from "./main-webhook.tsx";
import { RecentAttempts } from "./recent.tsx";
import { WebhookSettings } from "./settings.tsx";
import { DestinationTests } from "./tests.tsx";
import { ChangeButton, pathOf, useChange } from "./use-change.tsx";
import { VisitorEmailSettings } from "./visitor-email.tsx";

const healthInWords: Record<Health, string> = {
  working: "",
  slowed: "The receiver asked us to slow down, so deliveries go at its pace.",
  capped: "The day's confirmations are used up, so new visitors get none for now. Quotes still go.",
  failing: "Deliveries are failing. They are retried, and all follow once the receiver answers.",
  parked: "Some deliveries are no longer retried.",
  paused: "Deliveries wait until you resume.",
  gone: "The receiver answered 410 Gone. Deliveries wait until you resume, or save a URL.",
  unset: "",
  unused: "",
};

/** Polls the API, and reloads the page's data only after a change, since a reload that fails would replace the page. */
function useLiveUpdates(shownJson: string): void {
  const { revalidate } = useRevalidator();
  useEffect(() => {
    async function check(): Promise<void> {
      const latest = document.hidden
        ? null
        : await requestJson("/api/destinations").catch(() => null);
      if (latest && JSON.stringify(latest) !== shownJson) await revalidate();
    }
    const timer = setInterval(check, 2 * second);
    return () => clearInterval(timer);
  }, [shownJson, revalidate]);
}

type CardProps = {
  destination: Destination;
  /** Beside the title. */
  button?: ReactNode;
  tests?: ReactNode;
  children: ReactNode;
};

function DestinationCard({ destination, button, tests, children }: CardProps): ReactNode {
  const { id, name, health, undelivered } = destination;
  return (
    <section
      id={`destination-${id}`}
      aria-labelledby={`destination-${id}-title`}
      className="card min-w-0 rounded-xl p-4 sm:p-5"
    >
      <div className="flex min-h-10 flex-wrap items-center gap-x-3 gap-y-1">
        <h2 id={`destination-${id}-title`} className="min-w-0 text-lg wrap-anywhere">
          {name}
        </h2>
        <StatusTag status={health} />
        {button}
      </div>
      <p className="not-empty:mt-1 not-empty:mb-3">
        {undelivered > 0 && (
          <strong className="tabular-nums">{`${formatCount(undelivered)} undelivered. `}</strong>
        )}
        {healthInWords[health]}
      </p>
      <div className="mt-2 grid items-start gap-x-8 gap-y-4 lg:grid-cols-2">
        <div className="min-w-0">{children}</div>
        <div className="min-w-0">
          {tests}
          <RecentAttempts destination={destination} />
        </div>
      </div>
    </section>
  );
}

function WebhookCard({ destination }: { destination: Destination }): ReactNode {
  const change = useChange(`destination ${destination.id}`);
  const { url, events, health, paused } = destination;
  const parts = { destination, change };
  const pause = url && (
    <ChangeButton
      change={change}
      className="ml-auto"
      onClick={() => change.send("PATCH", pathOf(destination), { paused: !paused })}
    >
      {paused ? "Resume" : "Pause"}
    </ChangeButton>
  );
  return (
    <DestinationCard
      destination={destination}
      button={pause}
      tests={<DestinationTests destination={destination} />}
    >
      {isMainWebhook(destination) ? (
        <MainUrlForm {...parts} />
      ) : (
        <p className="wrap-anywhere">
          {url} <span className="muted block font-mono text-xs">{events.join(", ")}</span>
        </p>
      )}
      {change.notice}
      {health === "unset" && <NoWebhook {...parts} />}
      <WebhookSettings {...parts} />
    </DestinationCard>
  );
}

export function DestinationsPage({ destinations, email, visitorEmail }: Destinations): ReactNode {
  useLiveUpdates(JSON.stringify({ destinations, email, visitorEmail }));
  return (
    <>
      <h1 className="mb-4 text-3xl">Webhook Test</h1>
      <noscript>
        <p className="mb-4">This page needs JavaScript to save and test the webhook.</p>
      </noscript>
      <ActionReply />

      <div className="grid grid-cols-1 gap-4">
        {destinations.map((destination) => (
          <WebhookCard key={destination.id} destination={destination} />
        ))}
        {destinations.length < maxDestinations && <AddDestination />}
        <DestinationCard destination={email} tests={<DestinationTests destination={email} />}>
          <p className="muted">
            {email.url
              ? `Each new lead, call request and accepted quote is sent to ${email.url}, up to 20 an hour. Past that there is one summary.`
              : "To be e-mailed about each lead, set NOTIFY_EMAIL and NOTIFY_FROM, and deploy."}
          </p>
        </DestinationCard>
        <DestinationCard destination={visitorEmail}>
          <VisitorEmailSettings destination={visitorEmail} />
        </DestinationCard>
      </div>
    </>
  );
}

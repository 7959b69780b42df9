import type { ReactNode } from "react";
import { href, Link } from "react-router";
import { Notice } from "#app/ui/notice.tsx";
import {
  channels,
  confirmationLimits,
  isMainWebhook,
  type DestinationHealth,
} from "#domain/delivery/destination.ts";
import { may } from "#domain/staff/access.ts";
import type { Overview } from "#domain/staff/desk.ts";

function warningFor(destination: DestinationHealth): string | undefined {
  const { name, health } = destination;
  const isMain = isMainWebhook(destination);
  const it = isMain ? "The webhook" : name;
  if (health === "unset" && isMain)
    return "No webhook is set. Leads are stored here, and will be sent when you save a URL.";
  if (health === "gone")
    return `${it} is paused, because the receiver answered 410 Gone. Save a URL to resume.`;
  if (health === "paused") return `${it} is paused. Its deliveries wait until you resume it.`;
  if (health === "failing")
    return `${it} is failing. Leads are safe here, and are retried for seven days.`;
  if (health === "parked")
    return `${it} has deliveries that are no longer retried. Replay or dismiss them, under Undelivered.`;
  if (health === "capped")
    return `${confirmationLimits.inAll} confirmations have gone out within a day, so new visitors get none for now. Their leads are stored as usual. Look in the inbox for spam.`;
  return undefined;
}

export function Warnings({
  actor,
  destinations,
  botCheckFault,
  settingProblems,
}: Overview): ReactNode {
  const botWarning =
    botCheckFault && `The bot check is not working, so leads pass unchecked. ${botCheckFault}`;
  return (
    <div className="mb-4 grid gap-2 empty:hidden">
      {destinations.map(
        (destination) =>
          warningFor(destination) && (
            <Notice key={destination.id} tone="warning" className="py-2">
              {warningFor(destination)}{" "}
              {may(actor, "owner") ? (
                <Link
                  to={`${href("/test-webhook")}#destination-${destination.id}`}
                  className="link"
                >
                  {channels[destination.kind].settings}
                </Link>
              ) : (
                "That needs an owner."
              )}
            </Notice>
          ),
      )}
      {[botWarning, ...settingProblems].map(
        (text) =>
          text && (
            <Notice key={text} tone="warning" className="py-2">
              {text}
            </Notice>
          ),
      )}
    </div>
  );
}

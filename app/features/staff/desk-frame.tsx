import { useEffect, type ReactNode } from "react";
import { Form, href, Link, NavLink, useRevalidator } from "react-router";
import { Brand } from "#app/shell/brand.tsx";
import { Notice } from "#app/ui/notice.tsx";
import { mainWebhookId, type DestinationHealth } from "#domain/delivery/destination.ts";
import { may, type Role } from "#domain/staff/access.ts";
import { formatCount, type Overview } from "#domain/staff/desk.ts";
import { useWorkOf } from "./held-work.ts";
import { forgetUnsavedNotes } from "./unsaved-note.ts";

const pages: { to: string; label: string; needs: Role }[] = [
  { to: href("/staff"), label: "Inbox", needs: "specialist" },
  { to: href("/test-webhook"), label: "Webhook", needs: "owner" },
  { to: href("/staff/team"), label: "Team", needs: "owner" },
  { to: href("/staff/log"), label: "Log", needs: "owner" },
];

function warningFor({ id, kind, name, health }: DestinationHealth): string | undefined {
  const isMain = id === mainWebhookId;
  const it = isMain ? "The webhook" : name;
  if (health === "unset" && kind === "webhook")
    return "No webhook is set. Leads are stored here, and will be sent when you save a URL.";
  if (health === "gone")
    return `${it} is paused, because the receiver answered 410 Gone. Save a URL to resume.`;
  if (health === "paused") return `${it} is paused. Its deliveries wait until you resume it.`;
  if (health === "failing")
    return `${it} is failing. Leads are safe here, and are retried for seven days.`;
  if (health === "parked")
    return `${it} has deliveries that are no longer retried. Replay or dismiss them, under Undelivered.`;
  return undefined;
}

function Warnings({ actor, destinations, botCheckFault, settingProblems }: Overview): ReactNode {
  const botWarning =
    botCheckFault && `The bot check is not working, so leads pass unchecked. ${botCheckFault}`;
  return (
    <div className="mb-5 grid gap-2 empty:hidden">
      {destinations.map(
        (destination) =>
          warningFor(destination) && (
            <Notice key={destination.id} tone="warning" className="py-2.5">
              {warningFor(destination)}{" "}
              {may(actor, "owner") ? (
                <Link
                  to={`${href("/test-webhook")}#destination-${destination.id}`}
                  className="link"
                >
                  {destination.kind === "email" ? "See why" : "Webhook settings"}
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
            <Notice key={text} tone="warning" className="py-2.5">
              {text}
            </Notice>
          ),
      )}
    </div>
  );
}

function Counts({ counts }: Overview): ReactNode {
  const tiles = [
    { label: "New", count: counts.new, filter: "status=new" },
    { label: "Held", count: counts.held, filter: "status=held" },
    { label: "Undelivered", count: counts.undelivered, filter: "delivery=undelivered" },
  ];
  return (
    <ul className="flex gap-2 max-sm:w-full" aria-label="Waiting">
      {tiles.map(({ label, count, filter }) => (
        <li key={label} className="flex-auto">
          <Link
            to={`${href("/staff")}?${filter}`}
            className="flex flex-wrap items-baseline justify-center gap-x-1.5 rounded-lg bg-navy-800 px-2 py-1.5 hover:bg-navy-700 sm:px-3"
          >
            <strong className={`text-base tabular-nums ${count > 0 ? "text-sun-300" : ""}`}>
              {formatCount(count)}
            </strong>{" "}
            {label}
          </Link>
        </li>
      ))}
    </ul>
  );
}

/** On return to the tab, and not on a timer: every refresh reads rows that the plan counts. */
function useRefreshOnReturn(): void {
  const { revalidate } = useRevalidator();
  useEffect(() => {
    const refresh = (): unknown => document.hidden || !navigator.onLine || revalidate();
    document.addEventListener("visibilitychange", refresh);
    return () => document.removeEventListener("visibilitychange", refresh);
  }, [revalidate]);
}

export function DeskFrame({
  overview,
  children,
}: {
  overview: Overview;
  children: ReactNode;
}): ReactNode {
  const { actor } = overview;
  useRefreshOnReturn();
  useWorkOf(actor);
  return (
    <div className="text-sm">
      <div className="on-navy">
        <div className="wrap flex flex-wrap items-center gap-x-6 gap-y-2 py-3">
          <div className="max-xl:hidden">
            <Brand />
          </div>
          <nav aria-label="Staff" className="flex flex-1 flex-wrap items-center">
            {pages
              .filter(({ needs }) => may(actor, needs))
              .map(({ to, label }) => (
                <NavLink key={to} to={to} end className="nav-link">
                  {label}
                </NavLink>
              ))}
            <Form
              method="post"
              action={href("/staff/sign-in")}
              onSubmit={forgetUnsavedNotes}
              className="ml-auto flex items-center"
            >
              <span
                className={`max-w-36 truncate px-2 font-semibold ${may(actor, "owner") ? "max-sm:hidden" : ""}`}
              >
                {actor.name}
              </span>
              <button name="signOut" className="nav-link whitespace-nowrap">
                Sign Out
              </button>
            </Form>
          </nav>
          <Counts {...overview} />
        </div>
      </div>
      <div className="wrap pt-5 pb-16">
        <Warnings {...overview} />
        {children}
      </div>
    </div>
  );
}

import { use, type ReactNode } from "react";
import { href, Link, NavLink } from "react-router";
import { Dropdown } from "#app/features/staff/dropdown.tsx";
import { inboxHref } from "#app/features/staff/links.ts";
import { signOut } from "#app/features/staff/sign-out.ts";
import { useActor, useIsOwner, useOverview } from "#app/features/staff/use-actor.ts";
import { formatCount, tallyCeiling } from "#domain/staff/desk.ts";
import { PulseContext } from "./use-pulse.ts";

const everyonesPages = [
  { to: href("/staff"), label: "Today" },
  { to: href("/staff/leads"), label: "Inbox" },
  { to: href("/staff/reports"), label: "Reports" },
];

const ownersPages = [
  { to: href("/staff/prices"), label: "Prices" },
  { to: href("/staff/settings"), label: "Settings" },
  { to: href("/test-webhook"), label: "Webhook" },
  { to: href("/staff/team"), label: "Team" },
  { to: href("/staff/log"), label: "Log" },
];

function OtherLinks({ linkClass }: { linkClass: string }): ReactNode {
  const { name } = useActor();
  return (
    <>
      {useIsOwner() &&
        ownersPages.map(({ to, label }) => (
          <NavLink key={to} to={to} className={linkClass}>
            {label}
          </NavLink>
        ))}
      <form
        method="post"
        action={href("/staff/sign-in")}
        onSubmit={signOut}
        className="flex items-center justify-between lg:ml-auto"
      >
        <span className="max-w-36 truncate px-2.5 font-semibold">{name}</span>
        <button name="signOut" className={`whitespace-nowrap ${linkClass}`}>
          Sign Out
        </button>
      </form>
    </>
  );
}

function Counts(): ReactNode {
  const { counts } = useOverview();
  const tiles = [
    { label: "New", count: counts.new, to: inboxHref({ status: "new" }) },
    { label: "Held", count: counts.held, to: inboxHref({ status: "held" }) },
    { label: "Undelivered", count: counts.undelivered, to: inboxHref({ delivery: "undelivered" }) },
  ];
  return (
    <ul
      className="grid grid-cols-[1fr_1fr_1.5fr] gap-1.5 max-sm:w-full sm:flex"
      aria-label="Waiting"
    >
      {tiles.map(({ label, count, to }) => (
        <li key={label}>
          <Link
            to={to}
            className="flex items-baseline justify-center gap-x-1.5 rounded-lg bg-navy-800 px-2 py-1 hover:bg-navy-700 sm:px-3"
          >
            <strong className={`tabular-nums ${count > 0 ? "text-sun-300" : ""}`}>
              {formatCount(count, tallyCeiling)}
            </strong>{" "}
            {label}
          </Link>
        </li>
      ))}
    </ul>
  );
}

export function DeskBar(): ReactNode {
  const hasArrivals = Boolean(use(PulseContext)?.arrived);
  return (
    <div className="on-navy print:hidden">
      <div className="wrap flex flex-wrap items-center gap-x-4 py-1.5 max-sm:pb-2.5">
        <nav aria-label="Staff" className="-mx-2.5 flex flex-1 items-center lg:-mx-2">
          {everyonesPages.map(({ to, label }, index) => (
            <NavLink key={to} to={to} end={index === 0} className="nav-link relative">
              {label}
              {index === 0 && hasArrivals && (
                <span className="absolute top-2 right-0.5 size-2 rounded-full bg-sun-300" />
              )}
            </NavLink>
          ))}
          <div className="relative ml-auto lg:hidden">
            <Dropdown label="More" summaryClass="nav-link">
              <OtherLinks linkClass="block rounded-lg p-2.5 font-medium hover:bg-aqua-50 aria-[current]:bg-aqua-100" />
            </Dropdown>
          </div>
          <div className="flex flex-1 items-center max-lg:hidden">
            <OtherLinks linkClass="nav-link" />
          </div>
        </nav>
        <Counts />
      </div>
    </div>
  );
}

import { ArrowDown, CircleCheck, Plus, Search } from "lucide";
import { use, useEffect, useState, type ReactNode } from "react";
import { href, Link, useSearchParams } from "react-router";
import { PulseContext, useRefreshOnChange } from "#app/features/staff/frame/use-pulse.ts";
import { DueLine } from "#app/features/staff/lead-facts.tsx";
import type { ListItem } from "#app/features/staff/lead-summary.ts";
import { inboxHref, leadHref } from "#app/features/staff/links.ts";
import { useListPlace } from "#app/features/staff/list-place.tsx";
import { ActionReply } from "#app/features/staff/notice-bar.tsx";
import { ActionButton, EmptyState, StatusTag } from "#app/features/staff/parts.tsx";
import { useIsOwner, useOverview } from "#app/features/staff/use-actor.ts";
import { Icon } from "#app/ui/icon.tsx";
import { todayShown, type Today } from "#domain/staff/desk.ts";
import { TodayRow } from "./today-row.tsx";
import { hasLeft, useSteadyLists } from "./use-steady-lists.ts";

function Samples(): ReactNode {
  const offer = useOverview().samples;
  if (!useIsOwner() || !offer) return null;
  return (
    <div className="mt-6 flex flex-wrap items-center justify-between gap-3 rounded-xl border border-dashed border-navy-400 p-4">
      <p className="flex-1 basis-64">
        {offer === "offered"
          ? "To see the desk at work, add 300 made-up leads. They are never delivered or e-mailed, and you can remove them here."
          : "The leads named Sample Lead are made up. They are never delivered or e-mailed."}
      </p>
      <ActionButton intent={offer === "offered" ? "addSamples" : "removeSamples"}>
        {offer === "offered" ? "Add Made-Up Leads" : "Remove Made-Up Leads"}
      </ActionButton>
    </div>
  );
}

function Later({ leads, hasMore }: { leads: ListItem[]; hasMore: boolean }): ReactNode {
  return (
    <details className="mt-3">
      <summary className="link w-fit py-1.5">{`Coming up on later days (${leads.length}${hasMore ? "+" : ""})`}</summary>
      <ol aria-label="Coming up" className="panel mt-1 divide-y divide-sand-200">
        {leads.map(({ reference, who, work }) => (
          <li key={reference}>
            <Link
              to={leadHref(reference)}
              className="flex items-center gap-3 px-4 py-2.5 -outline-offset-3 hover:bg-aqua-50"
            >
              <span className="mr-auto truncate">{who}</span>{" "}
              {work.status === "held" && <StatusTag status="held" />} <DueLine work={work} />
            </Link>
          </li>
        ))}
      </ol>
    </details>
  );
}

function Toolbar({ added }: { added: ListItem[] }): ReactNode {
  const isMine = useSearchParams()[0].has("mine");
  const newest = added.at(-1);
  return (
    <div className="sticky top-0 z-10 -mx-4 flex h-14 items-center gap-3 bg-sand-50 px-4">
      <nav aria-label="Whose" className="flex flex-none gap-1.5">
        <Link
          to="?mine"
          aria-current={isMine || undefined}
          className="button button-small button-tight px-3"
        >
          Mine
        </Link>
        <Link
          to={href("/staff")}
          aria-current={!isMine || undefined}
          className="button button-small button-tight px-3"
        >
          Everyone
        </Link>
      </nav>
      <p role="status" className="ml-auto min-w-0">
        {newest && (
          <button
            type="button"
            onClick={() =>
              document.getElementById(newest.reference)?.scrollIntoView({ block: "center" })
            }
            className="tag min-h-10 max-w-full bg-sun-300 px-3 text-sm"
          >
            <span className="truncate">
              {added.length > 1 ? `${added.length} just in` : `Just in: ${newest.who}`}
            </span>{" "}
            <Icon of={ArrowDown} size={16} />
          </button>
        )}
      </p>
    </div>
  );
}

export function TodayPage({ today }: { today: Today<ListItem> }): ReactNode {
  const { due, later, untouched, added } = useSteadyLists(today);
  const [hasMore] = useState(() => ({
    due: today.due.length > todayShown,
    later: today.later.length > todayShown,
    untouched: today.untouched.length > todayShown,
  }));
  const [drawnAt] = useState(useOverview().readAt);
  const countFrom = use(PulseContext)?.countFrom;
  useEffect(() => countFrom?.(drawnAt), [countFrom, drawnAt]);
  useRefreshOnChange();
  useListPlace();

  const section = (title: string, leads: ListItem[], note?: ReactNode): ReactNode =>
    leads.length > 0 && (
      <section className="mt-3">
        <h2 className="mb-2 text-lg">
          {title} <span className="muted ml-1 font-sans text-sm font-normal">{leads.length}</span>
        </h2>
        {note && <p className="muted -mt-1 mb-2">{note}</p>}
        <ol aria-label={title} className="panel divide-y divide-sand-200">
          {leads.map((lead) => (
            <TodayRow key={lead.reference} lead={lead} hasLeft={hasLeft(lead, today)} />
          ))}
        </ol>
      </section>
    );

  return (
    <>
      <div className="flex items-center gap-2">
        <h1 className="mr-auto text-3xl">Today</h1>
        <Link to={inboxHref()} aria-label="Search the leads" className="button button-small px-3">
          <Icon of={Search} size={16} />
        </Link>
        <Link to={href("/staff/leads/new")} className="button button-small button-solid">
          <Icon of={Plus} size={16} /> Add a Lead
        </Link>
      </div>
      <Toolbar added={added} />
      {due.length + untouched.length === 0 && (
        <EmptyState icon={CircleCheck}>
          {added.length > 0
            ? "Something has just come in. It is below."
            : "Nobody is waiting. New leads appear here."}
        </EmptyState>
      )}
      {section(
        "Due",
        due,
        hasMore.due &&
          `Requested calls and accepted quotes come first, and then the oldest ${todayShown} follow-ups. More appear as you work through them.`,
      )}
      {later.length > 0 && <Later leads={later} hasMore={hasMore.later} />}
      {section(
        "Untouched",
        untouched,
        hasMore.untouched && (
          <>
            Older ones are{" "}
            <Link to={inboxHref({ status: "new" })} className="link">
              in the inbox
            </Link>
            .
          </>
        ),
      )}
      {section("Just in", added)}
      <Samples />
      <ActionReply />
    </>
  );
}

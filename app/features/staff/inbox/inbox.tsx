import { Inbox as InboxIcon, Plus } from "lucide";
import type { ReactNode } from "react";
import { href, Link, useSearchParams } from "react-router";
import type { ListItem } from "#app/features/staff/lead-summary.ts";
import { filtersIn } from "#app/features/staff/links.ts";
import { useListPlace } from "#app/features/staff/list-place.tsx";
import { ActionReply } from "#app/features/staff/notice-bar.tsx";
import { ActionButton, EmptyState } from "#app/features/staff/parts.tsx";
import { useIsOwner, useOverview } from "#app/features/staff/use-actor.ts";
import type { Result } from "#app/lib/result.ts";
import { Icon } from "#app/ui/icon.tsx";
import { Notice } from "#app/ui/notice.tsx";
import { exportTooLarge, type PageOfLeads } from "#domain/staff/desk.ts";
import { InboxFilters } from "./filters.tsx";
import { TickableList } from "./tickable-list.tsx";

export type InboxData = Result<PageOfLeads<ListItem>>;

export function Inbox({ page }: { page: InboxData }): ReactNode {
  const [query] = useSearchParams();
  const { counts } = useOverview();
  const isOwner = useIsOwner();
  const filters = filtersIn(query);
  const emptyText = String(filters)
    ? "No lead matches. Held leads are listed only under the Held status."
    : "No leads yet. Each form that a visitor sends is listed here.";
  useListPlace();

  return (
    <>
      <div className="mb-3 flex flex-wrap items-center gap-2">
        <h1 className="mr-auto text-3xl">Inbox</h1>
        {isOwner && counts.undelivered > 0 && filters.has("delivery") && (
          <ActionButton intent="replayAll">Replay All Undelivered</ActionButton>
        )}
        <Link to={href("/staff/leads/new")} className="button button-small">
          <Icon of={Plus} size={16} /> Add a Lead
        </Link>
      </div>
      {isOwner && page.ok && query.has("export") && (
        <Notice className="mb-4">
          {query.get("export") === "too-large" ? (
            exportTooLarge
          ) : (
            <>
              The export did not start.{" "}
              <a href={`/api/leads.csv?${filters}`} className="link">
                Download it now
              </a>
            </>
          )}
        </Notice>
      )}
      <InboxFilters errors={page.ok ? undefined : page.errors} />
      {page.ok && page.leads.length > 0 ? (
        <TickableList key={String(query)} leads={page.leads} filters={filters} />
      ) : (
        <EmptyState icon={InboxIcon}>{page.ok ? emptyText : page.message}</EmptyState>
      )}
      <nav aria-label="Pages" className="mt-4 flex justify-between gap-3">
        {query.has("cursor") && (
          <Link to={`?${filters}`} className="button button-small">
            First Page
          </Link>
        )}
        {page.ok && page.nextCursor && (
          <Link
            to={`?${new URLSearchParams([...filters, ["cursor", page.nextCursor]])}`}
            className="button button-small ml-auto"
          >
            Next Page
          </Link>
        )}
      </nav>
      <ActionReply />
    </>
  );
}

import type { ReactNode } from "react";
import type { MetaDescriptor } from "react-router";
import { deskClientAction, reloadIfReachable } from "#app/features/staff/client-action.ts";
import { deskAction } from "#app/features/staff/desk-action.server.ts";
import {
  HistoryPage,
  RestorePage,
  type Restoring,
} from "#app/features/staff/edition/history-page.tsx";
import { ActionReply } from "#app/features/staff/notice-bar.tsx";
import { OwnersOnly } from "#app/features/staff/owners-only.tsx";
import { staffMeta } from "#app/features/staff/staff-meta.ts";
import { loadStaffPage, queryIn, type PageData } from "#app/features/staff/staff-page.server.ts";
import type { EditionHistory } from "#domain/edition/review.ts";
import type { Route } from "./+types/editions.ts";

export function loader(
  args: Route.LoaderArgs,
): Promise<PageData<EditionHistory & { restoring?: Restoring }>> {
  const query = queryIn(args.request);
  return loadStaffPage(args, async (desk) => {
    const history = await desk.editionHistory(Number(query.cursor));
    if (!history.ok || !query.restore) return history;
    const restore = Number(query.restore) || 0;
    const reviewed = await desk.reviewEdition({ base: history.currentId, typed: {}, restore });
    return reviewed.ok ? { ...history, restoring: { restore, review: reviewed.review } } : history;
  });
}

export const action = deskAction;
export const clientAction = deskClientAction;
export const shouldRevalidate = reloadIfReachable;

export function meta(args: Route.MetaArgs): MetaDescriptor[] {
  return staffMeta(args, "Editions");
}

export default function EditionsRoute({ loaderData }: Route.ComponentProps): ReactNode {
  if (!loaderData.ok) return <OwnersOnly />;
  const { restoring } = loaderData;
  return (
    <>
      {restoring ? (
        <RestorePage key={restoring.restore} {...restoring} />
      ) : (
        <HistoryPage {...loaderData} />
      )}
      <ActionReply />
    </>
  );
}

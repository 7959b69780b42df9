import type { ReactNode } from "react";
import type { MetaDescriptor } from "react-router";
import { deskContext } from "#app/context.ts";
import { deskAction } from "#app/features/staff/desk-action.server.ts";
import { holdIfSignedOut } from "#app/features/staff/held-work.ts";
import { inboxRow } from "#app/features/staff/inbox-row.server.ts";
import { Inbox, type InboxData } from "#app/features/staff/inbox.tsx";
import { pageMeta } from "#app/shell/page-meta.ts";
import { leadQuerySchema } from "#domain/staff/lead-query.ts";
import type { Route } from "./+types/inbox.ts";

export async function loader({ request, context }: Route.LoaderArgs): Promise<InboxData | null> {
  const opened = context.get(deskContext);
  if (!opened.ok) return null;
  const { desk } = opened;

  const { data: query, error } = leadQuerySchema.safeParse(
    Object.fromEntries(new URL(request.url).searchParams),
  );
  if (!query) return { rows: [], calls: [], nextCursor: null, problem: error.issues[0]?.message };

  const isFrontPage = !Object.values(query).some(Boolean);
  const [{ leads, nextCursor }, calls] = await Promise.all([
    desk.listLeads(query),
    isFrontPage ? desk.callsDue() : [],
  ]);
  return { rows: leads.map(inboxRow), calls: calls.map(inboxRow), nextCursor };
}

export const action = deskAction;
export const clientAction = holdIfSignedOut;
// After a refusal too, which usually means that a colleague got there first.
export const shouldRevalidate = (): boolean => true;

export function meta(args: Route.MetaArgs): MetaDescriptor[] {
  return pageMeta(args, { title: "Staff Inbox", description: "For staff.", noindex: true });
}

export default function InboxRoute({ loaderData }: Route.ComponentProps): ReactNode {
  return loaderData && <Inbox {...loaderData} />;
}

import { useState, type ReactNode } from "react";
import type { MetaDescriptor } from "react-router";
import { servicesContext } from "#app/context.ts";
import { deskClientAction, reloadIfReachable } from "#app/features/staff/client-action.ts";
import { deskAction } from "#app/features/staff/desk-action.server.ts";
import { AnswersForm } from "#app/features/staff/lead/answers-form.tsx";
import { LeadNotFound } from "#app/features/staff/lead/lead-not-found.tsx";
import { staffMeta } from "#app/features/staff/staff-meta.ts";
import { loadStaffPage, type PageData } from "#app/features/staff/staff-page.server.ts";
import { answersOf, type Edit } from "#domain/lead/edit.ts";
import type { Route } from "./+types/edit-lead.ts";

export function loader(
  args: Route.LoaderArgs,
): Promise<PageData<{ reference: string; answers: Edit }>> {
  const reference = args.params.reference.toUpperCase();
  return loadStaffPage(args, async (desk) => {
    const found = await desk.openLead(reference);
    return found.ok
      ? {
          ok: true,
          reference,
          answers: answersOf(args.context.get(servicesContext).catalogue, found.file.data),
        }
      : found;
  });
}

export const action = deskAction;
export const clientAction = deskClientAction;
export const shouldRevalidate = reloadIfReachable;

export function meta(args: Route.MetaArgs): MetaDescriptor[] {
  return staffMeta(args, `Edit Lead ${args.params.reference}`);
}

export default function EditLeadRoute({ loaderData }: Route.ComponentProps): ReactNode {
  // Kept, so that what was typed is still there to copy if the lead is deleted meanwhile.
  const [first] = useState(loaderData);
  return first.ok ? <AnswersForm {...first} /> : <LeadNotFound />;
}

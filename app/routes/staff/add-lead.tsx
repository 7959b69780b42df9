import type { ReactNode } from "react";
import type { MetaDescriptor } from "react-router";
import { deskClientAction, reloadIfReachable } from "#app/features/staff/client-action.ts";
import { deskAction } from "#app/features/staff/desk-action.server.ts";
import { AnswersForm } from "#app/features/staff/lead/answers-form.tsx";
import { staffMeta } from "#app/features/staff/staff-meta.ts";
import type { Route } from "./+types/add-lead.ts";

export const action = deskAction;
export const clientAction = deskClientAction;
export const shouldRevalidate = reloadIfReachable;

export function meta(args: Route.MetaArgs): MetaDescriptor[] {
  return staffMeta(args, "Add a Lead");
}

export default function AddLeadRoute(): ReactNode {
  return <AnswersForm answers={{ formType: "contact", source: "Phone call" }} />;
}

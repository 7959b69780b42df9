import type { ReactNode } from "react";
import { data, href, redirect, type MetaDescriptor } from "react-router";
import { servicesContext } from "#app/context.ts";
import { callSlots } from "#app/domain/call-slots.ts";
import type { Receipt } from "#app/domain/lead/submission.ts";
import { pageMeta } from "#app/features/chrome/page-meta.ts";
import { ContactLayout } from "#app/features/contact/contact-layout.tsx";
import type { RefusedCall } from "#app/features/schedule/call-request.tsx";
import { ScheduleStep } from "#app/features/schedule/schedule-step.tsx";
import { pickedSlot } from "#app/features/schedule/slot-picker.tsx";
import { readFormData, textOf } from "#app/ui/form-data.server.ts";
import type { Route } from "./+types/schedule.ts";

type Step = { receipt: Receipt | null; slots: number[] };

// The lead is stored by now, so no failure here may tell the visitor that something went wrong.
const withoutReceipt: Step = { receipt: null, slots: [] };

export async function loader({ context }: Route.LoaderArgs): Promise<Step> {
  const { readReceipt, reportError, site } = context.get(servicesContext);
  const receipt = await readReceipt().catch(reportError);
  return receipt
    ? { receipt, slots: site.bookingUrl ? [] : callSlots(Date.now()) }
    : withoutReceipt;
}

export function clientLoader({ serverLoader }: Route.ClientLoaderArgs): Promise<Step> {
  return serverLoader().catch(() => withoutReceipt);
}

export async function action({
  request,
  context,
}: Route.ActionArgs): Promise<Response | ReturnType<typeof data<RefusedCall>>> {
  const form = await readFormData(request);
  const input = {
    reference: textOf(form, "reference"),
    slot: pickedSlot(form),
    phone: textOf(form, "phone"),
    timeZone: textOf(form, "timeZone"),
  };
  const refused = await context.get(servicesContext).requestCall(input);
  return refused
    ? data({ ...refused, input }, refused.status)
    : redirect(href("/contact-register/schedule"), 303);
}

export function meta(args: Route.MetaArgs): MetaDescriptor[] {
  return pageMeta(args, {
    title: "Schedule Your Appointment",
    description: "Pick a time to talk with us.",
    noindex: true,
  });
}

export default function Schedule({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  return (
    <ContactLayout title="Schedule Your Appointment" step={1}>
      <ScheduleStep {...loaderData} refused={actionData} />
    </ContactLayout>
  );
}

import type { ReactNode } from "react";
import { data, href, redirect, useLocation } from "react-router";
import { servicesContext } from "#app/context.ts";
import { ContactLayout } from "#app/features/contact/contact-layout.tsx";
import type { RefusedCall } from "#app/features/contact/schedule/call-request.island.tsx";
import { referenceIn, scheduleHref } from "#app/features/contact/schedule/schedule-href.ts";
import ScheduleStep from "#app/features/contact/schedule/schedule-step.island.tsx";
import { callRequestOf } from "#app/features/contact/schedule/slot-picker.tsx";
import { readFormData } from "#app/lib/form-data.server.ts";
import { Island } from "#app/shell/island.tsx";
import { pageMeta } from "#app/shell/page-meta.ts";
import type { Receipt } from "#domain/lead/submission.ts";
import { callSlots } from "#domain/time/call-slots.ts";
import type { Route } from "./+types/schedule.ts";

type Step = { receipt: Receipt | null; slots: number[] };

// The lead is stored by now, so no failure here may tell the visitor that something went wrong.
const withoutReceipt: Step = { receipt: null, slots: [] };

export async function loader({ request, context }: Route.LoaderArgs): Promise<Step> {
  const { readReceipt, offeredSlots, reportError, site } = context.get(servicesContext);
  const receipt = await readReceipt(referenceIn(request)).catch(reportError);
  if (!receipt) return withoutReceipt;
  if (site.bookingUrl) return { receipt, slots: [] };
  const slots = await offeredSlots(receipt.callAt).catch(reportError);
  return { receipt, slots: slots ?? callSlots(site.hours, Date.now()) };
}

type Answer = Response | ReturnType<typeof data<RefusedCall>>;

export async function action({ request, context }: Route.ActionArgs): Promise<Answer> {
  const { requestCall, endReceipt } = context.get(servicesContext);
  const form = await readFormData(request);
  const input = callRequestOf(form, referenceIn(request));
  if (form.has("finish")) {
    // The next person at a shared computer must not find this visitor's details.
    const headers = await endReceipt(input.reference);
    return redirect(href("/contact-register"), { status: 303, headers });
  }
  const result = await requestCall(input);
  return result.ok ? redirect(scheduleHref(input), 303) : data({ ...result, input }, result.status);
}

export const meta = pageMeta({
  title: "Schedule Your Appointment",
  description: "Pick a time to talk with us.",
  noindex: true,
});

export default function Schedule({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  const { search } = useLocation();
  return (
    <ContactLayout title="Schedule Your Appointment" step={1}>
      <Island of={ScheduleStep} props={{ ...loaderData, refused: actionData, search }} />
    </ContactLayout>
  );
}

import type { ReactNode } from "react";
import { data, href, redirect, type MetaDescriptor } from "react-router";
import { servicesContext } from "#app/context.ts";
import { ContactLayout } from "#app/features/contact/contact-layout.tsx";
import type { RefusedCall } from "#app/features/contact/schedule/call-request.tsx";
import { referenceIn, scheduleHref } from "#app/features/contact/schedule/schedule-href.ts";
import { ScheduleStep } from "#app/features/contact/schedule/schedule-step.tsx";
import { callRequestOf } from "#app/features/contact/schedule/slot-picker.tsx";
import { readFormData } from "#app/lib/form-data.server.ts";
import { failure } from "#app/lib/result.ts";
import { unlessUnreachable } from "#app/lib/unless-unreachable.ts";
import { pageMeta } from "#app/shell/page-meta.ts";
import { unreachableMessage, type Receipt } from "#domain/lead/submission.ts";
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

export function clientLoader({ serverLoader }: Route.ClientLoaderArgs): Promise<Step> {
  return serverLoader().catch(() => withoutReceipt);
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

export async function clientAction({
  request,
  serverAction,
}: Route.ClientActionArgs): Promise<Answer> {
  const form = await request.clone().formData();
  const input = form.has("finish") ? undefined : callRequestOf(form, referenceIn(request));
  const unreachable: RefusedCall = { ...failure(503, unreachableMessage), input };
  const refused = await unlessUnreachable(serverAction(), unreachable);
  return data(refused, refused.status);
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

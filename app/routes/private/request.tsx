import type { ReactNode } from "react";
import { data, href, redirect } from "react-router";
import { servicesContext } from "#app/context.ts";
import { ContactLayout } from "#app/features/contact/contact-layout.tsx";
import { RequestPage } from "#app/features/contact/request-page.tsx";
import type { RefusedCall } from "#app/features/contact/schedule/call-request.island.tsx";
import { callRequestOf } from "#app/features/contact/schedule/slot-picker.tsx";
import { LinkEnded } from "#app/features/quotes/link-ended.tsx";
import { readFormData } from "#app/lib/form-data.server.ts";
import type { Result } from "#app/lib/result.ts";
import { pageMeta } from "#app/shell/page-meta.ts";
import type { RequestSummary } from "#domain/lead/submission.ts";
import type { Route } from "./+types/request.ts";

type Loaded = Result<RequestSummary> & { slots: number[] };

export async function loader({
  params,
  context,
}: Route.LoaderArgs): Promise<ReturnType<typeof data<Loaded>>> {
  const { readRequest, offeredSlots } = context.get(servicesContext);
  const request = await readRequest(params.token);
  return data(
    { ...request, slots: request.ok ? await offeredSlots(request.callAt) : [] },
    request.ok ? 200 : request.status,
  );
}

type Reply = Response | ReturnType<typeof data<RefusedCall>>;

export async function action({ request, params, context }: Route.ActionArgs): Promise<Reply> {
  const { requestCallByLink, cancelCallByLink } = context.get(servicesContext);
  const form = await readFormData(request);
  const isCancelling = form.has("cancel");
  const input = isCancelling ? undefined : callRequestOf(form, "");
  const result = await (input
    ? requestCallByLink(params.token, input)
    : cancelCallByLink(params.token));
  return result.ok
    ? redirect(href("/request/:token", params) + (isCancelling ? "?cancelled" : ""), 303)
    : data({ ...result, input }, result.status);
}

export const meta = pageMeta({
  title: "Your Request",
  description: "See your request, and arrange a call.",
  noindex: true,
  canonicalPath: "/",
});

export default function RequestRoute({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  if (!loaderData.ok) return <LinkEnded title="This Link Has Ended" text={loaderData.message} />;
  return (
    <ContactLayout title="Your Request" step={1}>
      <RequestPage request={loaderData} slots={loaderData.slots} refused={actionData} />
    </ContactLayout>
  );
}

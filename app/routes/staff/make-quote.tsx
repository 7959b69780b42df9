import type { ReactNode } from "react";
import type { MetaDescriptor } from "react-router";
import { deskClientAction, reloadIfReachable } from "#app/features/staff/client-action.ts";
import { deskAction, type DeskReply } from "#app/features/staff/desk-action.server.ts";
import { summaryOf } from "#app/features/staff/lead-summary.ts";
import { LeadNotFound } from "#app/features/staff/lead/lead-not-found.tsx";
import { ActionReply } from "#app/features/staff/notice-bar.tsx";
import { QuoteEditor, type QuoteStart } from "#app/features/staff/quotes/quote-editor.tsx";
import { forgetQuoteDraft } from "#app/features/staff/quotes/use-quote-draft.ts";
import { staffMeta } from "#app/features/staff/staff-meta.ts";
import { loadStaffPage, type PageData } from "#app/features/staff/staff-page.server.ts";
import { describeLead } from "#domain/lead/describe.ts";
import { askedFor } from "#domain/lead/request.ts";
import { draftFrom } from "#domain/quotes/draft.ts";
import type { Route } from "./+types/make-quote.ts";

export function loader(args: Route.LoaderArgs): Promise<PageData<QuoteStart>> {
  return loadStaffPage(args, async (desk) => {
    const start = await desk.startQuote(args.params.reference.toUpperCase());
    if (!start.ok) return start;
    const { catalogue } = start;
    const { data } = start.lead;
    const wishes = describeLead(data)
      .filter(
        ({ name }) => name === "pricingMethod" || name === "pricingOptions" || name === "offer",
      )
      .map(({ label, value }) => `${label}: ${value}.`);
    const requested = {
      lines: askedFor(catalogue, data).lines,
      wishes: wishes.join(" "),
      order: draftFrom(catalogue, data),
    };
    return { ...start, requested, lead: summaryOf(start.lead), actionId: crypto.randomUUID() };
  });
}

export const action = deskAction;

export function clientAction(args: Route.ClientActionArgs): Promise<DeskReply> {
  return deskClientAction(args).catch((redirect: unknown) => {
    // Only a quote that was issued leads away from this page.
    if (redirect instanceof Response) forgetQuoteDraft(args.params.reference);
    throw redirect;
  });
}

export const shouldRevalidate = reloadIfReachable;

export function meta(args: Route.MetaArgs): MetaDescriptor[] {
  return staffMeta(args, `Quote for ${args.params.reference}`);
}

export default function MakeQuoteRoute({ loaderData }: Route.ComponentProps): ReactNode {
  if (!loaderData.ok) return <LeadNotFound />;
  return (
    <>
      <QuoteEditor key={loaderData.lead.reference} {...loaderData} />
      <ActionReply />
    </>
  );
}

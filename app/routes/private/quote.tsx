import type { ReactNode } from "react";
import { data, href, redirect } from "react-router";
import { servicesContext } from "#app/context.ts";
import { LinkEnded } from "#app/features/quotes/link-ended.tsx";
import { QuotePage, type RefusedAcceptance } from "#app/features/quotes/quote-page.tsx";
import { readFormData, textOf } from "#app/lib/form-data.server.ts";
import type { Result } from "#app/lib/result.ts";
import { pageMeta } from "#app/shell/page-meta.ts";
import type { ShellHandle } from "#app/shell/shell.tsx";
import type { QuoteView } from "#domain/quotes/quote.ts";
import type { Route } from "./+types/quote.ts";

export async function loader({
  params,
  context,
}: Route.LoaderArgs): Promise<ReturnType<typeof data<Result<{ quote: QuoteView }>>>> {
  const found = await context.get(servicesContext).readQuote(params.token);
  return data(found, found.ok ? 200 : found.status);
}

type Reply = Response | ReturnType<typeof data<RefusedAcceptance>>;

export async function action({ request, params, context }: Route.ActionArgs): Promise<Reply> {
  const form = await readFormData(request);
  const typed = { name: textOf(form, "name"), purchaseOrder: textOf(form, "purchaseOrder") };
  const result = await context.get(servicesContext).acceptQuote(params.token, typed);
  return result.ok
    ? redirect(href("/quotes/:token", params), 303)
    : data({ ...result, ...typed }, result.status);
}

export const handle: ShellHandle = { hideHeader: true, isBare: true };

export const meta = pageMeta(({ loaderData }: Route.MetaArgs) => {
  const quote = loaderData?.ok ? loaderData.quote : undefined;
  // A browser names the saved PDF after the title.
  const title = quote && "document" in quote ? `Quote ${quote.document.number}` : "Quote";
  return {
    title,
    description: "See, print and accept your quote.",
    noindex: true,
    canonicalPath: "/",
  };
});

export default function QuoteRoute({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  return loaderData.ok ? (
    <QuotePage quote={loaderData.quote} refused={actionData} />
  ) : (
    <LinkEnded title="Quote Not Found" text={loaderData.message} />
  );
}

import type { ReactNode } from "react";
import type { MetaDescriptor } from "react-router";
import { deskContext } from "#app/context.ts";
import { WebhookSettings } from "#app/features/staff/webhook-settings.tsx";
import { WebhookTests } from "#app/features/staff/webhook-tests.tsx";
import { pageMeta } from "#app/shell/page-meta.ts";
import type { Webhook } from "#domain/delivery/webhook.ts";
import type { Route } from "./+types/test-webhook.ts";

export async function loader({ context }: Route.LoaderArgs): Promise<Webhook | null> {
  const opened = context.get(deskContext);
  return opened.ok ? opened.desk.webhook() : null;
}

export function meta(args: Route.MetaArgs): MetaDescriptor[] {
  return pageMeta(args, { title: "Webhook Test", description: "For staff.", noindex: true });
}

export default function TestWebhook({ loaderData }: Route.ComponentProps): ReactNode {
  return (
    loaderData && (
      <>
        <h1 className="mb-4 text-3xl">Webhook Test</h1>
        <noscript>
          <p className="mb-4">This page needs JavaScript to save and test the webhook.</p>
        </noscript>
        <div className="grid items-start gap-4 lg:grid-cols-2">
          <WebhookSettings webhook={loaderData} />
          <WebhookTests />
        </div>
      </>
    )
  );
}

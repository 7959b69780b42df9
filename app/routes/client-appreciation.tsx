import type { ReactNode } from "react";
import { href, type MetaDescriptor } from "react-router";
import { AppreciationOffer } from "#app/features/company/appreciation-offer.tsx";
import { pageMeta } from "#app/shell/page-meta.ts";
import type { ShellHandle } from "#app/shell/shell.tsx";
import type { Route } from "./+types/client-appreciation.ts";

export const handle: ShellHandle = { hideHeader: true };

export function meta(args: Route.MetaArgs): MetaDescriptor[] {
  return pageMeta(args, {
    title: "VIP Customer Appreciation",
    description: "A thank-you offer for our returning customers.",
    canonicalPath: href("/ClientAppreciation"),
    noindex: true,
  });
}

export default function ClientAppreciation(): ReactNode {
  return <AppreciationOffer />;
}

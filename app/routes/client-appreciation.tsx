import type { ReactNode } from "react";
import { href } from "react-router";
import { AppreciationOffer } from "#app/features/company/appreciation-offer.tsx";
import { pageMeta } from "#app/shell/page-meta.ts";
import type { ShellHandle } from "#app/shell/shell.tsx";

export const handle: ShellHandle = { hideHeader: true };

export const meta = pageMeta({
  title: "VIP Customer Appreciation",
  description: "A thank-you offer for our returning customers.",
  canonicalPath: href("/ClientAppreciation"),
  noindex: true,
});

export default function ClientAppreciation(): ReactNode {
  return <AppreciationOffer />;
}

import type { ReactNode } from "react";
import { type MetaDescriptor } from "react-router";
import { LegalPage } from "#app/features/legal/legal-page.tsx";
import { pageMeta } from "#app/shell/page-meta.ts";
import { terms } from "#content/terms.ts";
import type { Route } from "./+types/terms-of-service.ts";

export function meta(args: Route.MetaArgs): MetaDescriptor[] {
  return pageMeta(args, {
    title: terms.title,
    description: "The terms on which we sell courses: refunds, defects, cancellations and renewal.",
  });
}

export default function TermsOfService(): ReactNode {
  return <LegalPage document={terms} />;
}

import type { ReactNode } from "react";
import { LegalPage } from "#app/features/legal/legal-page.tsx";
import { pageMeta } from "#app/shell/page-meta.ts";
import { terms } from "#content/terms.ts";

export const meta = pageMeta({
  title: terms.title,
  description: "The terms on which we sell courses: refunds, defects, cancellations and renewal.",
});

export default function TermsOfService(): ReactNode {
  return <LegalPage document={terms} />;
}

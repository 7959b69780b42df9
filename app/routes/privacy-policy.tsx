import type { ReactNode } from "react";
import { LegalPage } from "#app/features/legal/legal-page.tsx";
import { pageMeta } from "#app/shell/page-meta.ts";
import { privacy } from "#content/privacy.ts";

export const meta = pageMeta({
  title: privacy.title,
  description:
    "What this site keeps when you send our form, where it goes, and how to have it deleted.",
});

export default function PrivacyPolicy(): ReactNode {
  return <LegalPage document={privacy} />;
}

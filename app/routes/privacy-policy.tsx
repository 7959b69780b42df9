import type { ReactNode } from "react";
import { type MetaDescriptor } from "react-router";
import { LegalPage } from "#app/features/legal/legal-page.tsx";
import { pageMeta } from "#app/shell/page-meta.ts";
import { privacy } from "#content/privacy.ts";
import type { Route } from "./+types/privacy-policy.ts";

export function meta(args: Route.MetaArgs): MetaDescriptor[] {
  return pageMeta(args, {
    title: privacy.title,
    description:
      "What this site keeps when you send our form, where it goes, and how to have it deleted.",
  });
}

export default function PrivacyPolicy(): ReactNode {
  return <LegalPage document={privacy} />;
}

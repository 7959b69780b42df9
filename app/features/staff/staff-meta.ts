import type { MetaDescriptor } from "react-router";
import { pageMeta } from "#app/shell/page-meta.ts";

/** A title holds a reference and never a name, since titles are kept in the browser's history. */
export function staffMeta(args: Parameters<typeof pageMeta>[0], title: string): MetaDescriptor[] {
  return pageMeta(args, { title, description: "For staff.", noindex: true });
}

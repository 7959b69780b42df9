import type { MetaDescriptor } from "react-router";
import { pageMeta, type MetaArgs } from "#app/shell/page-meta.ts";

/** A title holds a reference and never a name, since titles are kept in the browser's history. */
export function staffMeta(args: MetaArgs, title: string): MetaDescriptor[] {
  return pageMeta({ title, description: "For staff.", noindex: true })(args);
}

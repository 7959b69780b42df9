import { useState, type ReactNode } from "react";
import { useLocation } from "react-router";
import { useHydrated } from "#app/lib/use-hydrated.ts";
import { useSite } from "./use-site.ts";

// React hydrates nothing inside an element that sets its own HTML, and leaves what it finds there.
const asServed = { __html: "" };

/**
 * Content that needs no script of its own: text, links and `details`. On a visit's first page it stays
 * as the server drew it, until the address or the edition changes. State and handlers would not run.
 */
export function StaticPart(props: { className?: string; children: ReactNode }): ReactNode {
  const site = useSite();
  const { pathname, search } = useLocation();
  const address = pathname + search;
  // In development it is hydrated after all, so that an edit shows at once.
  const isKept = !useHydrated() && !import.meta.env.SSR && import.meta.env.PROD;
  const [served, setServed] = useState(isKept ? { site, address } : null);
  if (served && (served.site !== site || served.address !== address)) setServed(null);

  return served ? (
    <div
      key="served"
      className={props.className}
      dangerouslySetInnerHTML={asServed}
      suppressHydrationWarning
    />
  ) : (
    <div {...props} />
  );
}

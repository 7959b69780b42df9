import type { ReactNode } from "react";
import { useSite } from "#app/shell/use-site.ts";

/** Holds its place, unseen, until the browser knows the time. */
export function OpenBadge({ openLabel }: { openLabel: string }): ReactNode {
  return (
    <open-badge
      data-hours={JSON.stringify(useSite().hours)}
      data-open-label={openLabel}
      className="block h-7 noscript:hidden"
    >
      <p className="tag flex h-7 w-fit bg-sand-200 px-3 text-sm before:size-2 before:rounded-full before:bg-current empty:hidden data-open:bg-go-100 data-open:text-go-700 print:hidden" />
    </open-badge>
  );
}

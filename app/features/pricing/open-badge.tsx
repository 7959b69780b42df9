import type { ReactNode } from "react";
import { useSite } from "#app/shell/use-site.ts";

function Label({ colours, children }: { colours: string; children: string }): ReactNode {
  return (
    <p hidden className={`tag flex h-7 w-fit px-3 text-sm print:hidden ${colours}`}>
      <span className="size-2 rounded-full bg-current" />
      {children}
    </p>
  );
}

/** Holds its place, unseen, until the browser knows the time. */
export function OpenBadge({ openLabel }: { openLabel: string }): ReactNode {
  return (
    <open-badge data-hours={JSON.stringify(useSite().hours)} className="block h-7 noscript:hidden">
      <Label colours="bg-go-100 text-go-700">{openLabel}</Label>
      <Label colours="bg-sand-200">Closed</Label>
    </open-badge>
  );
}

import { useSyncExternalStore, type ReactNode } from "react";
import { useSite } from "#app/shell/use-site.ts";
import { isOpenAt } from "#domain/time/business-hours.ts";

const recheckMs = 60_000;

function everyMinute(recheck: () => void): () => void {
  const timer = setInterval(recheck, recheckMs);
  return () => clearInterval(timer);
}

/** Holds its place, unseen, until the browser knows the time: a cached page cannot. */
export function OpenBadge({ openLabel }: { openLabel: string }): ReactNode {
  const { hours } = useSite();
  const isOpen = useSyncExternalStore<boolean | null>(
    everyMinute,
    () => isOpenAt(hours, Date.now()),
    () => null,
  );
  if (isOpen === null) return <p className="h-7 noscript:hidden" />;
  return (
    <p
      className={`tag flex h-7 w-fit px-3 text-sm print:hidden ${isOpen ? "bg-go-100 text-go-700" : "bg-sand-200"}`}
    >
      <span className="size-2 rounded-full bg-current" />
      {isOpen ? openLabel : "Closed"}
    </p>
  );
}

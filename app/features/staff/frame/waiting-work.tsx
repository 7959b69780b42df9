import type { ReactNode } from "react";
import { href, Link } from "react-router";
import { pageHeldFor } from "#app/features/staff/held-work.ts";
import { useOverview } from "#app/features/staff/use-actor.ts";
import { hasUnsavedJobs } from "#app/features/staff/work/save-queue.ts";
import { useHydrated } from "#app/lib/use-hydrated.ts";
import { Notice } from "#app/ui/notice.tsx";
import { keyHolder } from "#domain/staff/access.ts";

/** Names anyone else whose work waits in this tab, since the page no longer shows it. */
export function WaitingWork(): ReactNode {
  const { actor, colleagues } = useOverview();
  if (!useHydrated()) return null;
  return [keyHolder, ...colleagues]
    .filter(({ id }) => id !== actor.id && (hasUnsavedJobs(id) || pageHeldFor(id)))
    .map(({ id, name }) => {
      const query = new URLSearchParams({ next: pageHeldFor(id) ?? href("/staff") });
      return (
        <Notice key={id} tone="warning" role="status" className="mb-4 py-2">
          {`${actor.name} is signed in now. Work by ${name} is not saved yet, and waits in this tab.`}{" "}
          <Link to={`${href("/staff/sign-in")}?${query}`} className="link">
            {`Sign in as ${name}`}
          </Link>
        </Notice>
      );
    });
}

import type { ReactNode } from "react";
import { useRevalidator } from "react-router";
import { DeadEnd } from "#app/ui/dead-end.tsx";

export function DeskUnavailable(): ReactNode {
  const { revalidate, state } = useRevalidator();
  return (
    <DeadEnd
      title="The Desk Did Not Answer"
      text="The connection or the database is down. If you had just changed something, check that it was saved. A note that you were typing is kept."
    >
      <button
        type="button"
        onClick={revalidate}
        disabled={state === "loading"}
        className="button button-main"
      >
        Try Again
      </button>
    </DeadEnd>
  );
}

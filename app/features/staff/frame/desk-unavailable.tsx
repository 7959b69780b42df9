import type { ReactNode } from "react";
import { useRevalidator } from "react-router";
import { DeadEnd } from "#app/ui/dead-end.tsx";

export function DeskUnavailable(): ReactNode {
  const { revalidate, state } = useRevalidator();
  return (
    <DeadEnd
      title="The Desk Did Not Answer"
      text="The connection or the database is down. Your work on leads is kept in this tab, and is saved when it is back."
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

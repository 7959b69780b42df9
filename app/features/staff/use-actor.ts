import { createContext, use } from "react";
import { may, type Actor } from "#domain/staff/access.ts";
import { assignable, type Overview } from "#domain/staff/desk.ts";
import type { Colleague } from "#domain/staff/team.ts";

export const OverviewContext = createContext<Overview | null>(null);

export function useOverview(): Overview {
  const overview = use(OverviewContext);
  if (!overview) throw new Error("This belongs inside the desk's frame");
  return overview;
}

export const useActor = (): Actor => useOverview().actor;

export const useIsOwner = (): boolean => may(useActor(), "owner");

export function useAssignable(): Colleague[] {
  const { actor, colleagues } = useOverview();
  return assignable(actor, colleagues);
}

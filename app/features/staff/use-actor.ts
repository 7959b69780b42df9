import { useOutletContext } from "react-router";
import { may, type Actor } from "#domain/staff/access.ts";
import type { Overview } from "#domain/staff/desk.ts";

export const useActor = (): Actor => useOutletContext<Overview>().actor;

export const useIsOwner = (): boolean => may(useActor(), "owner");

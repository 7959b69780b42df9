import { useSyncExternalStore } from "react";

const neverChanges = (): (() => void) => () => {};

/** False on the server and while hydrating; true once the browser may show what only it knows. */
export function useHydrated(): boolean {
  return useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  );
}

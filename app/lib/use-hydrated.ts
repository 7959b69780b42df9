import { useSyncExternalStore } from "react";

const neverChanges = (): (() => void) => () => {};

/** `served` on the server and while hydrating, and then `live`. If they are the same, nothing renders again. */
export function useOnceHydrated<Value>(served: Value, live: Value): Value {
  return useSyncExternalStore(
    neverChanges,
    () => live,
    () => served,
  );
}

/** True once the browser may show what only it knows. */
export const useHydrated = (): boolean => useOnceHydrated(false, true);

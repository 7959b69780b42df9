import { useLayoutEffect } from "react";
import { useLocation, useNavigationType } from "react-router";
import { recall, remember } from "#app/lib/tab-storage.ts";

const storageKey = "toggles";
const pagesKept = 20;

// A form with an id keeps its own answers.
const toggles = (): (HTMLDetailsElement | HTMLInputElement)[] => [
  ...document.querySelectorAll<HTMLDetailsElement | HTMLInputElement>(
    "main details, main form:not([id]) [type=checkbox]",
  ),
];
const stateOf = (toggle: Element): "open" | "checked" =>
  toggle instanceof HTMLDetailsElement ? "open" : "checked";
const stored = (): Record<string, boolean[] | undefined> => Object(recall(storageKey));

/** Going Back finds a page's sections open and its boxes ticked as they were left. */
export function useRestoredToggles(isWanted: boolean): void {
  const { key, pathname } = useLocation();
  const isReturn = useNavigationType() === "POP";

  // Before the paint, and before the router restores the scroll position, which depends on it.
  useLayoutEffect(() => {
    if (!isWanted) return undefined;
    const entry = `${key} ${pathname}`;
    const states = isReturn ? stored()[entry] : undefined;
    if (states?.length === toggles().length)
      toggles().forEach((toggle, index) =>
        Object.assign(toggle, { [stateOf(toggle)]: states[index] }),
      );

    function keep(): void {
      const others = Object.entries(stored()).slice(1 - pagesKept);
      const now = toggles().map((toggle) => toggle.matches("[open], :checked"));
      remember(storageKey, { ...Object.fromEntries(others), [entry]: now });
    }
    const left = new AbortController();
    for (const type of ["toggle", "change"])
      addEventListener(type, keep, { capture: true, signal: left.signal });
    return () => left.abort();
  }, [key, pathname, isReturn, isWanted]);
}

import { useEffectEvent, useLayoutEffect } from "react";
import { recall, remember } from "./tab-storage.ts";

/** Each changed control's name, with the values that its form would send for it. */
export type EarlyInput = Map<string, string[]>;

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

const storageKey = "early-input";
const recorded = (): Record<string, Record<string, string[]> | undefined> =>
  Object(recall(storageKey));
let watching: AbortController | undefined;

function differsFromHtml(control: Element): boolean {
  if (control instanceof HTMLSelectElement)
    return (
      control.selectedIndex !==
      Math.max(
        [...control.options].findIndex((option) => option.defaultSelected),
        0,
      )
    );
  const { type, checked, defaultChecked, value, defaultValue } = control as HTMLInputElement;
  return type === "radio" || type === "checkbox"
    ? checked !== defaultChecked
    : value !== defaultValue;
}

/** Only for a form with an id, which leaves out the one that takes a password. */
function note({ form, name }: Control): void {
  const formId = form?.getAttribute("id");
  if (!form || !formId || !name) return;
  const sent = new FormData(form).getAll(name);
  remember(storageKey, { ...recorded(), [formId]: { ...recorded()[formId], [name]: sent } });
}

/**
 * Records what the visitor enters in the server's HTML until React takes over. The record is kept
 * in the tab, because React replaces a page that a translator or an extension has altered.
 */
export function watchEarlyInput(): void {
  for (const control of document.querySelectorAll<Control>("input, select, textarea")) {
    if (differsFromHtml(control)) note(control);
  }
  watching = new AbortController();
  addEventListener("input", ({ target }) => note(target as Control), {
    capture: true,
    signal: watching.signal,
  });
}

/** Ends the record, once the first page is React's. */
export function useEndOfEarlyInput(): void {
  useLayoutEffect(() => {
    watching?.abort();
    remember(storageKey, null);
  }, []);
}

/** Calls `take` once, before the first paint, if anything was entered early in this form. */
export function useEarlyInput(formId: string, take: (typed: EarlyInput) => void): void {
  const onTyped = useEffectEvent(take);
  useLayoutEffect(() => {
    const typed = recorded()[formId];
    if (typed) onTyped(new Map(Object.entries(typed)));
  }, [formId]);
}

import { useEffectEvent, useLayoutEffect } from "react";
import { recall, remember } from "./tab-storage.ts";

/** Each changed control's name, with the values that its form would send for it. */
export type EarlyInput = Map<string, string[]>;

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

const storageKey = (formId: string): string => `early-input ${formId} ${location.search}`;
const recorded = (formId: string): Record<string, string[]> => Object(recall(storageKey(formId)));
let focused: Element | null = null;
const takenOver = new Set<string>();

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
  if (!form || !formId || !name || takenOver.has(formId)) return;
  focused = document.activeElement;
  const sent = new FormData(form).getAll(name);
  remember(storageKey(formId), { ...recorded(formId), [name]: sent });
}

/**
 * Records what the visitor enters in the server's HTML until React takes over. The record is kept
 * in the tab, because React replaces a page that a translator or an extension has altered.
 */
function watchEarlyInput(): void {
  for (const control of document.querySelectorAll<Control>("input, select, textarea")) {
    if (differsFromHtml(control)) note(control);
  }
  focused = document.activeElement;
  addEventListener("input", ({ target }) => note(target as Control), { capture: true });
}

// A page's own scripts run before React starts, and only a page with a form has this one.
if (!import.meta.env.SSR) watchEarlyInput();

/** If React has replaced the control that was being typed in, typing goes on in the new one. */
function restoreFocus(): void {
  if (focused && !focused.isConnected && document.activeElement === document.body) {
    const control = document.getElementById(focused.id);
    control?.focus({ preventScroll: true });
    if (control instanceof HTMLTextAreaElement) control.selectionStart = control.value.length;
  }
  focused = null;
}

/** Calls `take` once, before the first paint, if anything was entered early in this form. */
export function useEarlyInput(formId: string, take: (typed: EarlyInput) => void): void {
  const onTyped = useEffectEvent(take);
  useLayoutEffect(() => {
    const typed = new Map(Object.entries(recorded(formId)));
    takenOver.add(formId);
    remember(storageKey(formId), null);
    if (typed.size > 0) onTyped(typed);
    restoreFocus();
  }, [formId]);
}

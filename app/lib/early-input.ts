import { useEffectEvent, useLayoutEffect } from "react";

/** Each changed control's name, with the values that its form would send for it. */
export type EarlyInput = Map<string, string[]>;

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

/** By the id of each form that React has yet to take over. It outlives the controls, since React replaces HTML that a translator has altered. */
const records = new Map<string, EarlyInput>();
let focused: Element | null = null;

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

function note({ form, name }: Control): void {
  const record = records.get(form?.getAttribute("id") ?? "");
  if (!form || !name || !record) return;
  focused = document.activeElement;
  record.set(name, new FormData(form).getAll(name).map(String));
}

/** Records what has been entered in the server's HTML, and what is entered until React takes over. */
export function watchEarlyInput(root: HTMLElement): void {
  // Only for a form with an id, which leaves out the one that takes a password.
  for (const form of root.querySelectorAll("form[id]"))
    records.set(form.getAttribute("id") ?? "", new Map());
  for (const control of root.querySelectorAll<Control>("input, select, textarea")) {
    if (differsFromHtml(control)) note(control);
  }
  focused = document.activeElement;
  root.addEventListener("input", ({ target }) => note(target as Control), { capture: true });
}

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
    const typed = records.get(formId);
    records.delete(formId);
    if (typed?.size) onTyped(typed);
    restoreFocus();
  }, [formId]);
}

/** Tells a screen reader where the visitor now is, as a page load would. */
export function focusOn(target: HTMLElement | null | undefined): void {
  if (target && target.tabIndex < 0) target.tabIndex = -1;
  target?.focus({ preventScroll: true });
}

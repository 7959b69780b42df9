// The few things that the menu, the accordions and a print button cannot do as plain HTML.

const openMenu = (): HTMLDetailsElement | null => document.querySelector("header details[open]");

function closeMenuOnEscape({ key }: KeyboardEvent): void {
  const menu = key === "Escape" && openMenu();
  if (!menu) return;
  menu.open = false;
  menu.querySelector("summary")?.focus();
}

/** The open menu covers the page, and would hide whatever took the focus next. */
function closeMenuOnLeaving({ target }: FocusEvent): void {
  const menu = openMenu();
  if (menu && target instanceof Node && !menu.contains(target)) menu.open = false;
}

/** Opening one item of a group closes the one above it, which would pull this one off the screen. */
function keepInView({ target }: MouseEvent): void {
  const item = (target as Element).closest("details[name]:not([open])");
  if (item)
    requestAnimationFrame(() => item.getBoundingClientRect().top < 0 && item.scrollIntoView());
}

export function enhanceControls(): void {
  addEventListener("keydown", closeMenuOnEscape);
  addEventListener("focusin", closeMenuOnLeaving);
  addEventListener("click", keepInView);
  addEventListener("click", ({ target }) => {
    if ((target as Element).closest("[data-prints]")) print();
  });
}

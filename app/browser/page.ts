// What is on show: how it is replaced, corrected and described to the visitor.

const pageTags =
  "title, meta[name]:not([name=viewport]), meta[property], [rel=canonical], [type$='ld+json']";

export const parse = (html: string): Document => new DOMParser().parseFromString(html, "text/html");

/** A private page names no build, and so is never swapped for another. */
export const stampOf = (page: Document, name: "build" | "edition"): string | undefined =>
  page.querySelector<HTMLMetaElement>(`meta[name=${name}]`)?.content;

/** Changes only what differs, so that the focus, what is open and what is typed all stay. */
function patch(shown: ChildNode, next: ChildNode, isNewPage: boolean): void {
  const isAlike =
    shown instanceof Element && next instanceof Element && shown.tagName === next.tagName;
  if (isAlike && isNewPage && shown.matches("main")) return shown.replaceWith(next);
  if (shown.isEqualNode(next)) return;
  if (!isAlike) return shown.replaceWith(next);

  // A custom element follows its attributes, and looks after its own children.
  const isCustom = shown.tagName.includes("-");
  const [children, nextChildren] = [[...shown.childNodes], [...next.childNodes]];
  if (!isCustom && children.length !== nextChildren.length) return shown.replaceWith(next);

  const visitorsOwn = isNewPage ? [] : ["open", "tabindex"];
  for (const name of new Set([...shown.getAttributeNames(), ...next.getAttributeNames()])) {
    const value = next.getAttribute(name);
    if (visitorsOwn.includes(name) || value === shown.getAttribute(name)) continue;
    if (value === null) shown.removeAttribute(name);
    else shown.setAttribute(name, value);
  }
  if (!isCustom)
    for (const [index, child] of children.entries())
      patch(child, nextChildren[index] ?? child, isNewPage);
}

/** Shows another page, or with `isNewPage` false, another edition of this one. */
export function show(page: Document, isNewPage = true): void {
  for (const tag of document.head.querySelectorAll(pageTags)) tag.remove();
  document.head.append(...page.head.querySelectorAll(pageTags));
  const [shown, next] = [document.getElementById("page"), page.getElementById("page")];
  if (shown && next) patch(shown, next, isNewPage);
}

/** The stylesheet draws a bar while loading. */
export function showProgress(progress: "loading" | "unreachable" | "none"): void {
  document.documentElement.toggleAttribute("data-loading", progress === "loading");
  document.getElementById("no-connection")?.toggleAttribute("hidden", progress !== "unreachable");
}

/** For work that the page on its way to the screen should not wait for. */
export function afterPaint(work: () => void): void {
  requestAnimationFrame(() => setTimeout(work));
}

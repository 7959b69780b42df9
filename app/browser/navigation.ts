// Moves between public pages with no reload. Whatever it cannot show, it leaves to the browser.
import { focusOn } from "#app/lib/focus-on.ts";
import { destinationOf, isModified, isThisPage } from "./destinations.ts";
import { fetchAhead, fetchMainAction, watchIntent, watchLinks } from "./fetch-ahead.ts";
import { adoptAnchor, enter, returnTo, savePlace, shownEntry, type Entry } from "./history.ts";
import { afterPaint, show, showProgress } from "./page.ts";
import { build, pageAt } from "./parts.ts";

let moves = 0;

/** A visitor who left during a send would never learn that it had failed. */
const isSending = (): boolean => document.querySelector("form[aria-busy=true]") !== null;

type Move = { arrive: (page: Document) => void; load: () => void; stay?: () => void };

async function move(url: URL, { arrive, load, stay }: Move): Promise<void> {
  const thisMove = ++moves;
  showProgress("loading");
  // Back has a page to stay on only by undoing itself, and would rather show an old copy.
  const page = await pageAt(url, Boolean(stay)).catch(() => undefined);
  if (thisMove !== moves) return;
  if (page === undefined || isSending()) {
    showProgress(page === undefined ? "unreachable" : "none");
    return stay?.();
  }
  if (!page) return load();
  showProgress("none");
  savePlace();
  arrive(page);
  watchLinks();
}

/** `data-stays` keeps the scroll position, and may name the id of the part that changes. */
function settle(url: URL, stays: string | undefined): void {
  const target = document.getElementById(stays ?? url.hash.slice(1));
  if (stays !== undefined) {
    focusOn(target?.querySelector("h2"));
    target?.scrollIntoView({ block: innerHeight < target.offsetHeight ? "start" : "nearest" });
    return;
  }
  // The browser opens the section that holds an anchor.
  target?.parentElement?.closest("details")?.toggleAttribute("open", true);
  if (target) target.scrollIntoView();
  else scrollTo(0, 0);
  focusOn(target ?? document.querySelector("h1"));
}

/** The browser jumps to an #anchor by itself, except where that would spoil a history entry. */
function followAnchor(click: Event, url: URL): void {
  // Back is still loading, so the anchor would join the address of another page.
  if (history.state.page !== shownEntry().page) return click.preventDefault();
  if (url.hash !== location.hash) return savePlace();
  // The browser would replace the entry, which cannot be told from adding one.
  click.preventDefault();
  settle(url, undefined);
}

function follow(event: Event, control: HTMLElement | null): void {
  const url = destinationOf(control);
  if (!control || !url || event.defaultPrevented) return;
  if (url.hash && isThisPage(url) && event.type === "click") return followAnchor(event, url);
  if (isSending()) return event.preventDefault();
  if (!build) return;
  event.preventDefault();

  const { stays, replaces } = control.dataset;
  if (stays !== undefined) url.hash = "";
  const left = new URL(location.href);
  void move(url, {
    load: () => location.assign(url),
    arrive(page) {
      // Or the browser would keep the answers with the entry, and show them after the lead was sent.
      for (const form of document.forms) form.reset();
      enter(url.href, replaces !== undefined || url.href === location.href);
      show(page);
      settle(url, stays);
      // For Back.
      afterPaint(() => void fetchAhead(left));
    },
  });
}

function onHistoryMove({ state }: PopStateEvent): void {
  const [entry, shown] = [state as Entry | null, shownEntry()];
  const stay = (): void => history.go(shown.index - (entry?.index ?? 0));
  if (entry && entry.page !== shown.page) {
    if (isSending()) return stay();
    return void move(new URL(location.href), {
      stay,
      load: () => location.reload(),
      arrive(page) {
        show(page);
        returnTo(entry);
        focusOn(document.querySelector("h1"));
      },
    });
  }
  moves++;
  // A Back that was undone comes here too, and the reason must stay on show.
  if (entry?.key === shown.key && !document.documentElement.hasAttribute("data-loading")) return;
  showProgress("none");
  if (!entry) return adoptAnchor();
  savePlace();
  returnTo(entry);
}

export function startNavigation(): void {
  addEventListener("click", (click) => {
    if (!isModified(click))
      follow(click, (click.target as Element).closest<HTMLElement>("a[href]"));
  });
  addEventListener("submit", (submit) => follow(submit, submit.submitter));
  addEventListener("popstate", onHistoryMove);
  for (const type of ["pageshow", "online"]) addEventListener(type, () => showProgress("none"));
  if (!build) return;

  fetchMainAction();
  watchLinks();
  watchIntent();
}

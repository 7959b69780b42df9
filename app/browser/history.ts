import { recall, remember } from "#app/lib/tab-storage.ts";

/** What each history entry holds. Entries that differ only by their #anchor share a `page`. */
export type Entry = { key: string; page: string; index: number };

/** Where the visitor was, and which sections and boxes were open or ticked. */
type Place = { top: number; toggles: boolean[] };

const storageKey = "places";
const placesKept = 50;

let shown: Entry;
let wasFollowed = false;

/** The entry whose page is on show. After Back, the address is ahead of it until that page arrives. */
export const shownEntry = (): Entry => shown;

/** Whether a link or a form has just swapped this page in, as against Back or a load. */
export const cameByLink = (): boolean => wasFollowed;

function newEntry(index: number, page?: string): Entry {
  const key = Math.random().toString(36).slice(2);
  return { key, page: page ?? key, index };
}

// A form with an id keeps its own answers.
const toggles = (): Element[] => [
  ...document.querySelectorAll("main details, main form:not([id]) [type=checkbox]"),
];
const places = (): Record<string, Place | undefined> => Object(recall(storageKey));

export function savePlace(): void {
  const others = Object.entries(places()).filter(([key]) => key !== shown.key);
  const place = {
    top: scrollY,
    toggles: toggles().map((toggle) => toggle.matches("[open], :checked")),
  };
  remember(storageKey, Object.fromEntries([...others, [shown.key, place]].slice(-placesKept)));
}

/** Takes up an entry that has been shown before, as it was left. */
export function returnTo(entry: Entry): void {
  const place = places()[entry.key];
  const [now, isOtherPage] = [toggles(), entry.page !== shown?.page];
  shown = entry;
  wasFollowed = false;
  if (!place) return;
  if (isOtherPage && place.toggles.length === now.length)
    for (const [index, toggle] of now.entries())
      Object.assign(toggle, {
        [toggle.matches("details") ? "open" : "checked"]: place.toggles[index],
      });
  scrollTo(0, place.top);
}

/** Gives an address an entry, for a page that is about to be swapped in. */
export function enter(address: string, isReplacing: boolean): void {
  const { index } = history.state as Entry;
  shown = newEntry(isReplacing ? index : index + 1);
  wasFollowed = true;
  history[isReplacing ? "replaceState" : "pushState"](shown, "", address);
}

/** The browser has made an entry for an #anchor, and scrolls to it by itself. */
export function adoptAnchor(): void {
  shown = newEntry(shown.index + 1, shown.page);
  history.replaceState(shown, "");
}

export function startHistory(): void {
  if (history.state?.page) returnTo(history.state);
  else history.replaceState((shown = newEntry(0)), "");
  // The browser would scroll as soon as Back is pressed, while the wrong page still shows.
  history.scrollRestoration = "manual";
  addEventListener("pageshow", () => (history.scrollRestoration = "manual"));
  addEventListener("pagehide", () => {
    savePlace();
    history.scrollRestoration = "auto";
  });
}

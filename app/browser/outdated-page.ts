// The page on show may be older than the site's edition, or than its build.
import { shownEntry } from "./history.ts";
import { parse, show, stampOf } from "./page.ts";
import { build, forgetPart, partOf } from "./parts.ts";

/** The page as the site has it now, unless it cannot be had or the visitor has moved on meanwhile. */
async function latestPage(): Promise<Document | undefined> {
  if (!build) return undefined;
  const { page: shownPage } = shownEntry();
  forgetPart(location);
  const html = await partOf(location).catch(() => null);
  return html && shownEntry().page === shownPage ? parse(html) : undefined;
}

const editionOf = (page: Document): number => Number(stampOf(page, "edition"));

/** Corrects a page that was served from an old copy of the edition. */
export async function correctStalePage(): Promise<void> {
  const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (!load?.serverTiming?.some(({ name }) => name === "stale")) return;
  const page = await latestPage();
  if (page && stampOf(page, "build") === build && editionOf(page) > editionOf(document))
    show(page, false);
}

/** For when an island's code is gone. If a deploy has removed it, the page is loaded afresh. */
export async function recoverFromLostCode(): Promise<void> {
  const page = await latestPage();
  if (page && stampOf(page, "build") !== build) location.reload();
}

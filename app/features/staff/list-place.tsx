import { ArrowLeft } from "lucide";
import { useLayoutEffect, type ReactNode } from "react";
import { href, Link, useLocation } from "react-router";
import { recall, remember } from "#app/lib/tab-storage.ts";
import { useHydrated } from "#app/lib/use-hydrated.ts";
import { Icon } from "#app/ui/icon.tsx";
import { leadHref } from "./links.ts";

type Place = { url: string; scrollY: number; isReturning?: boolean };

const storageKey = "list-place";
const lastPlace = (): Place => ({
  url: href("/staff/leads"),
  scrollY: 0,
  ...Object(recall(storageKey)),
});

/** For a list of leads: notes where staff leave it, and goes back there when they return from a lead. */
export function useListPlace(): void {
  const { pathname, search, key } = useLocation();
  useLayoutEffect(() => {
    const url = pathname + search;
    const place = lastPlace();
    if (place.isReturning) scrollTo(0, place.url === url ? place.scrollY : 0);
    const note = (): void => remember(storageKey, { url, scrollY });
    note();
    addEventListener("click", note, true);
    return () => removeEventListener("click", note, true);
  }, [pathname, search, key]);
}

/** The list that staff came from, with its filters and its page. */
export function useWayBack(): { url: string; onLeave: () => void } {
  const url = useHydrated() ? lastPlace().url : href("/staff/leads");
  return { url, onLeave: () => remember(storageKey, { ...lastPlace(), isReturning: true }) };
}

const backLink = "link mb-1 inline-flex items-center gap-1.5 py-1.5";

export function BackToList({ className = backLink }: { className?: string }): ReactNode {
  const { url, onLeave } = useWayBack();
  return (
    <Link to={url} onClick={onLeave} preventScrollReset className={className}>
      <Icon of={ArrowLeft} size={16} />
      {url.startsWith(href("/staff/leads")) ? "Back to the inbox" : "Back to today"}
    </Link>
  );
}

export function BackToLead({ reference }: { reference: string }): ReactNode {
  return (
    <Link to={leadHref(reference)} className={`${backLink} text-sm`}>
      <Icon of={ArrowLeft} size={16} />
      Back to the lead
    </Link>
  );
}

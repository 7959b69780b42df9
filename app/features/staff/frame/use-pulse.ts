import { createContext, use, useEffect, useEffectEvent, useMemo, useRef, useState } from "react";
import { useLocation, useRevalidator } from "react-router";
import { useOverview } from "#app/features/staff/use-actor.ts";
import { requestJson } from "#app/lib/request-json.ts";
import { formatCount, tallyCeiling, type Overview, type Pulse } from "#domain/staff/desk.ts";
import { minute, second } from "#domain/time/durations.ts";
import { officeDay } from "#domain/time/office-days.ts";

const pulseInterval = 4 * second;

export type DeskPulse = Pulse & {
  /** To the minute, so that waiting times move on without redrawing at every pulse. */
  now: number;
  hasSessionEnded: boolean;
  /** Counts arrivals from this time on. */
  countFrom: (time: number) => void;
};

export const PulseContext = createContext<DeskPulse | null>(null);

/** Asks whether any lead has come or changed. That reads a few rows, so a tab in the background asks too. */
export function usePulse({ version, readAt }: Overview): DeskPulse {
  const [since, countFrom] = useState(readAt);
  const [pulse, setPulse] = useState({
    version,
    arrived: 0,
    since,
    now: readAt,
    hasSessionEnded: false,
  });

  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let isOver = false;
    async function ask(): Promise<void> {
      const asked = navigator.onLine
        ? await requestJson<Pulse>(`/api/desk/pulse?since=${since}`, { emptyOn401: true }).catch(
            () => undefined,
          )
        : undefined;
      if (isOver) return;
      const now = Date.now() - (Date.now() % minute);
      setPulse((last) => {
        const next = {
          ...last,
          ...(asked && { ...asked, since }),
          now: Math.max(now, last.now),
          hasSessionEnded: asked === null,
        };
        return JSON.stringify(next) === JSON.stringify(last) ? last : next;
      });
      timer = setTimeout(ask, pulseInterval);
    }
    timer = setTimeout(ask, pulseInterval);
    return () => {
      isOver = true;
      clearTimeout(timer);
    };
  }, [since]);

  const arrived = pulse.since === since ? pulse.arrived : 0;
  const { pathname } = useLocation();
  useEffect(() => {
    const title = document.title.replace(/^\(\d+\+?\) /, "");
    document.title = arrived > 0 ? `(${formatCount(arrived, tallyCeiling)}) ${title}` : title;
  }, [arrived, pathname]);

  return useMemo(
    () => ({ ...pulse, now: Math.max(pulse.now, readAt), arrived, countFrom }),
    [pulse, readAt, arrived],
  );
}

export function useDeskClock(): { now: number; today: string } {
  const now = use(PulseContext)?.now ?? 0;
  return useMemo(() => ({ now, today: officeDay(now) }), [now]);
}

/** For a page that follows colleagues' work and new leads as they happen. */
export function useRefreshOnChange(): void {
  const version = use(PulseContext)?.version;
  const shownVersion = useOverview().version;
  const { revalidate } = useRevalidator();
  const refresh = useEffectEvent(() => version !== shownVersion && void revalidate());
  const lastVersion = useRef(version);
  useEffect(() => {
    if (lastVersion.current !== version) refresh();
    lastVersion.current = version;
  }, [version]);
}

/** Reloads the page's data after three seconds. A reload gives a new `awaited`, so this repeats until there is none. */
export function useRefreshSoon(awaited: object | false | null | undefined): void {
  const { revalidate } = useRevalidator();
  useEffect(() => {
    if (!awaited || document.hidden) return undefined;
    const timer = setTimeout(() => navigator.onLine && revalidate(), 3 * second);
    return () => clearTimeout(timer);
  }, [awaited, revalidate]);
}

import { useEffect, useRef, useState, type ReactNode } from "react";
import { href, useLocation, useRevalidator } from "react-router";
import { useHeldWorkOwner } from "#app/features/staff/held-work.ts";
import { OverviewContext, useActor, useOverview } from "#app/features/staff/use-actor.ts";
import { dismissSavedJobs, resumeQueue, useQueue } from "#app/features/staff/work/save-queue.ts";
import type { Overview } from "#domain/staff/desk.ts";
import { DeskBar } from "./desk-bar.tsx";
import { Notices } from "./notices.tsx";
import { PulseContext, usePulse } from "./use-pulse.ts";
import { WaitingWork } from "./waiting-work.tsx";
import { Warnings } from "./warnings.tsx";

/** A refresh that fails replaces the page, so none is made under a form that keeps no draft. */
const holdsTyping = (): boolean => document.querySelector("[data-holds-typing]") !== null;

function useRefreshOnReturn(): void {
  const { revalidate } = useRevalidator();
  useEffect(() => {
    const refresh = (): unknown =>
      document.hidden || !navigator.onLine || holdsTyping() || revalidate();
    document.addEventListener("visibilitychange", refresh);
    return () => document.removeEventListener("visibilitychange", refresh);
  }, [revalidate]);
}

/** Runs the queue of actions, and reloads the page's data when the queue empties or needs a sign-in. */
function useSaving(): void {
  const { id, name } = useActor();
  const { jobs, waitsFor } = useQueue();
  const { revalidate } = useRevalidator();
  const { pathname } = useLocation();
  const isBusy = waitsFor !== "session" && jobs.some(({ state }) => state === "saving");
  const wasBusy = useRef(false);

  useEffect(() => resumeQueue({ id, name }), [id, name]);
  useEffect(() => dismissSavedJobs, [pathname]);
  useEffect(() => {
    if (wasBusy.current && !isBusy && !holdsTyping()) void revalidate();
    wasBusy.current = isBusy;
  }, [isBusy, revalidate]);
}

/** On Today the warnings stay as they were first drawn, so that a refresh cannot move the rows under a finger. */
function useSteadyOnToday(overview: Overview): Overview {
  const { key, pathname } = useLocation();
  const [first, setFirst] = useState({ key, overview });
  if (first.key !== key) setFirst({ key, overview });
  return pathname === href("/staff") ? first.overview : overview;
}

function Desk({ children }: { children: ReactNode }): ReactNode {
  const overview = useOverview();
  const pulse = usePulse(overview);
  useRefreshOnReturn();
  useHeldWorkOwner(overview.actor);
  useSaving();

  return (
    <PulseContext value={pulse}>
      <div data-stuck-to-bottom className="text-sm">
        <DeskBar />
        <div className="wrap pt-4 pb-28">
          <WaitingWork />
          <Warnings {...useSteadyOnToday(overview)} />
          {children}
        </div>
        <Notices hasSessionEnded={pulse.hasSessionEnded} />
      </div>
    </PulseContext>
  );
}

export function DeskFrame({
  overview,
  children,
}: {
  overview: Overview;
  children: ReactNode;
}): ReactNode {
  return (
    <OverviewContext value={overview}>
      {/* Keyed, so that what one person has typed is never left on the page for the next. */}
      <Desk key={overview.actor.id}>{children}</Desk>
    </OverviewContext>
  );
}

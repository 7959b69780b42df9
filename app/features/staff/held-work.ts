import { useEffect, useEffectEvent } from "react";
import { useLocation } from "react-router";
import type { Actor } from "#domain/staff/access.ts";
import type { Colleague } from "#domain/staff/team.ts";
import { useActor } from "./use-actor.ts";

// A change that an ended session refused waits here through the sign-in, and is then sent again. It is
// only in memory, since it may hold a secret, and only for the person who made it.
let held: { path: string; place: string; work: unknown } | undefined;
let lastActor: Colleague | undefined;

export const whoseWorkIsHeld = (): string | undefined => held && lastActor?.name;

export function holdWork(place: string, work: unknown): void {
  held = { path: location.pathname, place, work };
}

/** `place` names the part of the page that held the work. */
export function useHeldWork<Work>(place: string, resume: (work: Work) => void): void {
  const [{ id }, { pathname }] = [useActor(), useLocation()];
  const onResume = useEffectEvent(resume);
  useEffect(() => {
    if (held?.place !== place || held.path !== pathname || lastActor?.id !== id) return;
    const { work } = held;
    held = undefined;
    onResume(work as Work);
  }, [place, pathname, id]);
}

/** Notes who is signed in, and drops any work that their page did not resume. It belongs in the frame, whose effects run after the page's. */
export function useHeldWorkOwner({ id, name }: Actor): void {
  useEffect(() => {
    [held, lastActor] = [undefined, { id, name }];
  }, [id, name]);
}

import { useEffect, useEffectEvent } from "react";
import { useLocation } from "react-router";
import type { Actor } from "#domain/staff/access.ts";
import type { Colleague } from "#domain/staff/team.ts";
import { useActor } from "./use-actor.ts";

// A change that an ended session refused waits here, under its author's id, and is sent again when they
// sign in. It is only in memory, since it may hold a secret.
const held = new Map<string, { url: string; place: string; work: unknown }>();
let lastActor: Colleague | undefined;

export const whoseWorkIsHeld = (): string | undefined =>
  lastActor && held.has(lastActor.id) ? lastActor.name : undefined;

/** The page on which this person's work is held, if any is. */
export const pageHeldFor = (authorId: string): string | undefined => held.get(authorId)?.url;

export const countHeldWork = (): number => held.size;

export function holdWork(authorId: string, place: string, work: unknown): void {
  held.set(authorId, { url: location.pathname + location.search, place, work });
}

/** `place` names the part of the page that held the work. */
export function useHeldWork<Work>(place: string, resume: (work: Work) => void): void {
  const [{ id }, { pathname }] = [useActor(), useLocation()];
  const onResume = useEffectEvent(resume);
  useEffect(() => {
    const own = held.get(id);
    if (own?.place !== place || own.url !== pathname + location.search) return;
    held.delete(id);
    onResume(own.work as Work);
  }, [place, pathname, id]);
}

/** Notes who is signed in, and drops any work of theirs that their page did not resume. It belongs in the frame, whose effects run after the page's. */
export function useHeldWorkOwner({ id, name }: Actor): void {
  useEffect(() => {
    held.delete(id);
    lastActor = { id, name };
  }, [id, name]);
}

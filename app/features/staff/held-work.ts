import { useEffect, useEffectEvent } from "react";
import {
  useLocation,
  type ClientActionFunctionArgs,
  type ShouldRevalidateFunctionArgs,
} from "react-router";
import { failure } from "#app/lib/result.ts";
import type { Actor } from "#domain/staff/access.ts";
import type { Colleague } from "#domain/staff/team.ts";
import type { DeskReply } from "./desk-action.server.ts";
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

/** For the frame, whose effect runs after its page's: work that the page did not take up is over. */
export function useWorkOf({ id, name }: Actor): void {
  useEffect(() => {
    [held, lastActor] = [undefined, { id, name }];
  }, [id, name]);
}

const unreachable = failure(
  503,
  "The desk did not answer, so that may not be saved. Check the connection, and try again.",
);

/** Every staff page's client action. A lost connection leaves the page, and what is typed in it, as it is. */
export async function holdIfSignedOut({
  request,
  serverAction,
}: ClientActionFunctionArgs): Promise<DeskReply> {
  const form = await request.clone().formData();
  const reply = (await serverAction().catch((thrown: unknown) => {
    // A redirect is thrown too.
    if (thrown instanceof Error && !request.signal.aborted) return unreachable;
    throw thrown;
  })) as DeskReply;
  if (!reply.ok && reply.status === 401) holdWork("form", form);
  return reply;
}

/** After a refusal too, which usually means that a colleague got there first. */
export function reloadIfReachable({ actionResult }: ShouldRevalidateFunctionArgs): boolean {
  return actionResult !== unreachable;
}

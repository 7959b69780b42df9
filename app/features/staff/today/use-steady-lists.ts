import { useState } from "react";
import type { ListItem } from "#app/features/staff/lead-summary.ts";
import { todayShown, type Today } from "#domain/staff/desk.ts";
import { dueAtOf } from "#domain/staff/work.ts";

/** `due` has what is promised first. */
export type SteadyLists = Omit<Today<ListItem>, "promised"> & {
  /** What has come onto the list since it was drawn. */
  added: ListItem[];
};

const referencesOf = (leads: ListItem[]): Set<string> =>
  new Set(leads.map(({ reference }) => reference));

function firstLayout({ promised, due, later, untouched }: Today<ListItem>): SteadyLists {
  const shownDue = [...promised, ...due.slice(0, todayShown)];
  const isDue = referencesOf(shownDue);
  // The newest are read, so that a backlog cannot hide a fresh lead, and the longest wait is shown first.
  const waiting = untouched.slice(0, todayShown).filter(({ reference }) => !isDue.has(reference));
  return {
    due: shownDue,
    later: later.slice(0, todayShown),
    untouched: waiting.toReversed(),
    added: [],
  };
}

function refreshed(shown: SteadyLists, latest: Today<ListItem>): SteadyLists {
  const fresh = new Map(
    Object.values(latest)
      .flat()
      .map((lead) => [lead.reference, lead]),
  );
  const update = (leads: ListItem[]): ListItem[] =>
    leads.map((lead) => fresh.get(lead.reference) ?? lead);
  const isShown = referencesOf([...shown.due, ...shown.untouched, ...shown.added]);
  const { due, untouched } = firstLayout(latest);
  return {
    due: update(shown.due),
    later: update(shown.later),
    untouched: update(shown.untouched),
    added: [
      ...update(shown.added),
      ...[...due, ...untouched].filter(({ reference }) => !isShown.has(reference)),
    ],
  };
}

/** Fresh data never moves a row: each stays where it was first drawn, and newcomers go at the end. */
export function useSteadyLists(latest: Today<ListItem>): SteadyLists {
  const [state, setState] = useState(() => ({ latest, lists: firstLayout(latest) }));
  if (state.latest !== latest) setState({ latest, lists: refreshed(state.lists, latest) });
  return state.lists;
}

const dueAt = ({ work }: ListItem): number => dueAtOf(work);

/** Whether a row that is still drawn has been dealt with. A long list is read only in part, so one past its end may not have been. */
export function hasLeft(lead: ListItem, { promised, due, untouched }: Today<ListItem>): boolean {
  if ([...promised, ...due, ...untouched].some(({ reference }) => reference === lead.reference))
    return false;
  const [lastDue, lastUntouched] = [due[todayShown], untouched[todayShown]];
  const isPastDue = lastDue && dueAt(lead) >= dueAt(lastDue) && dueAt(lead) < Infinity;
  const isPastUntouched =
    lastUntouched && dueAt(lead) === Infinity && lead.createdAt <= lastUntouched.createdAt;
  return !isPastDue && !isPastUntouched;
}

import { useCallback, useLayoutEffect, useMemo, useState } from "react";
import { useLocation } from "react-router";
import type { DeskReply } from "#app/features/staff/desk-action.server.ts";
import { draftKey } from "#app/features/staff/drafts.ts";
import { errorsIn } from "#app/features/staff/posting.ts";
import { useActor } from "#app/features/staff/use-actor.ts";
import { useEarlyInput } from "#app/lib/early-input.ts";
import { keysOf } from "#app/lib/objects.ts";
import { recall, remember } from "#app/lib/tab-storage.ts";
import { entriesFrom, valuesOf } from "#domain/edition/entries.ts";
import type { EditionForm } from "#domain/edition/review.ts";

/** One value's control. `text` is what it holds, and `live` and `start` are as they would be typed. */
export type Control = {
  key: string;
  label: string;
  text: string;
  live: string;
  start: string;
  error?: string;
};

export type Draft = {
  base: number;
  controlOf: (key: string) => Control;
  set: (texts: Record<string, string>) => void;
  /** How many controls differ from what is live. */
  count: number;
  discard: () => void;
};

/** The edition is kept with what was typed over it, or a reload would hide that another owner had published since. */
type Kept = { search: string; edition: EditionForm; typed: Record<string, string> };

export const formId = "edition-form";

/** What an owner has typed and not yet published. It is kept in the tab, through a reload or a sign-in. */
export function useDraft(loaded: EditionForm, reply?: DeskReply): Draft {
  // Fixed at first, so that a refresh cannot pass off another owner's change as this one's.
  const [edition, setEdition] = useState(loaded);
  const { id, changes, details } = edition;
  const { pathname, search } = useLocation();
  const storageKey = draftKey(`${useActor().id} ${pathname}`);
  const [posted] = useState(reply?.entered);
  const [typed, setTyped] = useState<Record<string, string>>(posted ?? {});
  const controls = useMemo(() => {
    const entries = entriesFrom(details);
    const values = valuesOf(entries, changes);
    return new Map(
      entries.map(({ key, label, kind, start }) => [
        key,
        { key, label, live: kind.typed(values[key] ?? null), start: kind.typed(start) },
      ]),
    );
  }, [changes, details]);

  useLayoutEffect(() => {
    const kept: Partial<Kept> = Object(recall(storageKey));
    // Publishing leads to a new `?published=` address. A draft from before that has been published.
    const wasPublished = search.includes("published") && kept.search !== search;
    if (wasPublished) remember(storageKey, null);
    else if (kept.edition) {
      // oxlint-disable-next-line react/set-state-in-effect -- the server cannot know the tab's storage
      setEdition(kept.edition);
      setTyped((early) => ({ ...kept.typed, ...early }));
    }
  }, [storageKey, search]);

  const set = useCallback(
    (texts: Record<string, string>) =>
      setTyped((before) => {
        const after = { ...before, ...texts };
        const isChanged = keysOf(after).some((key) => after[key] !== controls.get(key)?.live);
        remember(storageKey, isChanged ? { search, edition, typed: after } : null);
        return after;
      }),
    [storageKey, search, edition, controls],
  );
  useEarlyInput(formId, (early) =>
    set(Object.fromEntries([...early].map(([key, sent]) => [key, sent.at(-1) ?? ""]))),
  );

  const errors = errorsIn(reply);
  return {
    base: Number(posted?.base ?? id),
    controlOf(key) {
      const control = controls.get(key) ?? { key, label: key, live: "", start: "" };
      return { ...control, text: typed[key] ?? control.live, error: errors[key] };
    },
    set,
    count: keysOf(typed).filter(
      (key) => controls.has(key) && typed[key] !== controls.get(key)?.live,
    ).length,
    discard() {
      remember(storageKey, null);
      setEdition(loaded);
      setTyped({});
    },
  };
}

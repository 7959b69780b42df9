import { useState } from "react";
import { useActor } from "#app/features/staff/use-actor.ts";
import { recall, remember } from "#app/lib/tab-storage.ts";
import { useHydrated } from "#app/lib/use-hydrated.ts";
import { draftSchema, type QuoteDraft } from "#domain/quotes/draft.ts";
const storageKey = "quote-draft";

/** The draft is kept in the tab, through a reload or a sign-in, until the lead's quote changes. */
export function useQuoteDraft(
  reference: string,
  shown: string,
  starting: QuoteDraft,
): [QuoteDraft, (changes: Partial<QuoteDraft>) => void] {
  const owner = `${useActor().id} ${reference} ${shown}`;
  const hydrated = useHydrated();
  const [edited, setEdited] = useState<QuoteDraft>();
  const draft =
    edited ??
    ((hydrated && draftSchema.safeParse(Object(recall(storageKey))[owner]).data) || starting);
  function change(changes: Partial<QuoteDraft>): void {
    setEdited({ ...draft, ...changes });
    remember(storageKey, { [owner]: { ...draft, ...changes } });
  }
  return [draft, change];
}

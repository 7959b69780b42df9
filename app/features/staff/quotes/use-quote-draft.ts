import { useMemo, useState } from "react";
import * as z from "zod/mini";
import { draftKey } from "#app/features/staff/drafts.ts";
import { useActor } from "#app/features/staff/use-actor.ts";
import { recall, remember } from "#app/lib/tab-storage.ts";
import { useHydrated } from "#app/lib/use-hydrated.ts";
import { draftSchema, type QuoteDraft } from "#domain/quotes/draft.ts";

/** `basedOn` is `shownQuoteOf` of the lead's quote when the draft was begun. */
export type QuoteEdits = { draft: QuoteDraft; basedOn: string };

const keptSchema = z.object({ by: z.string(), draft: draftSchema, basedOn: z.string() });

const storageKey = (reference: string): string => draftKey(`quote ${reference.toUpperCase()}`);

export const forgetQuoteDraft = (reference: string): void => remember(storageKey(reference), null);

function keptEdits(reference: string, personId: string): QuoteEdits | undefined {
  const { data: kept } = keptSchema.safeParse(recall(storageKey(reference)));
  // The next person to sign in may use the same tab.
  return kept?.by === personId ? kept : undefined;
}

type Editing = QuoteEdits & { change: (changes: Partial<QuoteDraft>) => void; discard: () => void };

/** Edits are kept in the tab until they are issued or discarded. `latest` is what the server would start from now. */
export function useQuoteDraft(reference: string, latest: QuoteEdits): Editing {
  const { id } = useActor();
  const hydrated = useHydrated();
  const kept = useMemo(
    () => (hydrated ? keptEdits(reference, id) : undefined),
    [hydrated, reference, id],
  );
  // Fixed at first, so that reloaded data cannot swap the lines for a colleague's.
  const [first] = useState(latest);
  const [edited, setEdited] = useState<QuoteEdits>();
  const { draft, basedOn } = edited ?? kept ?? first;

  return {
    draft,
    basedOn,
    change(changes) {
      const edits = { draft: { ...draft, ...changes }, basedOn };
      setEdited(edits);
      remember(storageKey(reference), { ...edits, by: id });
    },
    discard() {
      setEdited(latest);
      forgetQuoteDraft(reference);
    },
  };
}

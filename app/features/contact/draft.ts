import { isRecord } from "#app/lib/objects.ts";
import { recall, remember } from "#app/lib/tab-storage.ts";
import { listedRows } from "#domain/pricing/price-book.ts";
import type { FormValues } from "./form-values.ts";

const storageKey = "contact-draft";

/** `link` names the click that opened the form: a reload is the same one, a second click is not. */
export function saveDraft(link: string, values: FormValues): void {
  remember(storageKey, { link, values });
}

export function forgetDraft(): void {
  remember(storageKey, null);
}

/** A course that has quote lines shows no count of its own, so none may linger unseen. */
function withoutCoveredCounts(values: FormValues): FormValues {
  const covered = listedRows
    .filter(({ id }) => values.quoteLines?.[id])
    .map(({ formId: course }) => [course, ""]);
  return {
    ...values,
    courseQuantities: { ...values.courseQuantities, ...Object.fromEntries(covered) },
  };
}

type Start = {
  served: FormValues;
  given: FormValues;
  link: string;
  wasPosted: boolean;
};

/** The latest word on each field wins: a new link's choices, then the draft. */
export function startingValues({ served, given, link, wasPosted }: Start): FormValues {
  if (import.meta.env.SSR) return served;
  // A post made before the scripts arrived is newer than any draft.
  const draft = wasPosted ? null : recall(storageKey);
  const saved = isRecord(draft) && isRecord(draft.values) ? (draft.values as FormValues) : {};
  const isSameLink = isRecord(draft) && draft.link === link;
  return withoutCoveredCounts({ ...served, ...saved, ...(!isSameLink && given) });
}

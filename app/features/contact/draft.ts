import { isRecord } from "#app/lib/objects.ts";
import { recall, remember } from "#app/lib/tab-storage.ts";
import { priceRows } from "#content/prices.ts";
import { formId, valuesOfFormData, type FormValues } from "./form-values.ts";

const storageKey = "contact-draft";

/** `link` names the click that opened the form: a reload is the same one, a second click is not. */
export function saveDraft(link: string, values: FormValues): void {
  remember(storageKey, { link, values });
}

export function forgetDraft(): void {
  remember(storageKey, null);
}

function hasContent(value: unknown): boolean {
  return typeof value === "object" && value ? Object.values(value).some(Boolean) : Boolean(value);
}

/** What the visitor changed in the server's form before the scripts arrived. */
function typedEarly(served: FormValues): FormValues {
  const form = document.forms.namedItem(formId);
  const shown = form ? valuesOfFormData(new FormData(form)) : {};
  const names = [...new Set([...Object.keys(shown), "offer"])].filter(
    (name) =>
      (hasContent(shown[name]) || hasContent(served[name])) &&
      JSON.stringify(shown[name]) !== JSON.stringify(served[name]),
  );
  return form ? Object.fromEntries(names.map((name) => [name, shown[name]])) : {};
}

/** A course that has quote lines shows no count of its own, so none may linger unseen. */
function withoutCoveredCounts(values: FormValues): FormValues {
  const covered = priceRows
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
  isHydrating: boolean;
  wasPosted: boolean;
};

/** The latest word on each field wins: typed just now, then a new link's choices, then the draft. */
export function startingValues({ served, given, link, isHydrating, wasPosted }: Start): FormValues {
  if (import.meta.env.SSR) return served;
  // A post made before the scripts arrived is newer than any draft.
  const draft = wasPosted ? null : recall(storageKey);
  const saved = isRecord(draft) && isRecord(draft.values) ? (draft.values as FormValues) : {};
  const isSameLink = isRecord(draft) && draft.link === link;
  const early = isHydrating ? typedEarly(served) : {};
  const values = withoutCoveredCounts({ ...served, ...saved, ...(!isSameLink && given), ...early });
  if (Object.keys(early).length > 0) saveDraft(link, values);
  return values;
}

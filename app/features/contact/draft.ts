import { isRecord } from "#app/domain/lead/schema.ts";
import { recall, remember } from "#app/ui/tab-storage.ts";
import { formId, valuesOfFormData, type FormValues } from "./form-values.ts";

const storageKey = "contact-draft";

/** `link` names the choices that the form was opened with. */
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
  return { ...served, ...saved, ...(!isSameLink && given), ...(isHydrating && typedEarly(served)) };
}

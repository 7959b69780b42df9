import { useLayoutEffect, useState } from "react";
import { useNavigationType } from "react-router";
import { recall, remember } from "#app/lib/tab-storage.ts";
import { fieldNames, fieldsIn, leadFields, type Section } from "#domain/lead/fields.ts";
import type { FormValues } from "./form-values.ts";
const storageKey = "contact-draft";

/** `link` is the address that opened the form. `submissionId` exists only once a send has been tried. */
type Draft = { link: string; values: FormValues; submissionId?: string };

const storedDraft = (): Partial<Draft> => Object(recall(storageKey));

// A correction keeps no draft, or a stored lead's answers would open in the next person's form.
const isCorrecting = (): boolean => location.pathname.endsWith("/correct");

export function saveDraft(changes: Partial<Draft>): void {
  if (!isCorrecting()) remember(storageKey, { ...storedDraft(), ...changes });
}

export function forgetDraft(): void {
  remember(storageKey, null);
}

/**
 * The secret that makes a second try a correction of the first. It is made at the first send and
 * no sooner, or two copies of a half-filled tab would correct each other.
 */
export function submissionId(): string {
  const id = storedDraft().submissionId ?? crypto.getRandomValues(new Uint32Array(6)).join("-");
  saveDraft({ submissionId: id });
  return id;
}

const contactSections: Section[] = [
  "company",
  "person",
  "otherPhones",
  "place",
  "employer",
  "consent",
];

let hasOpenedBefore = false;

/** Whether the visitor has followed a link here, as against reloading or going Back. */
function cameByLink(navigationType: string): boolean {
  const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return navigationType !== "POP" || (!hasOpenedBefore && load?.type === "navigate");
}

function draftOnArrival(link: string, given: FormValues, navigationType: string): Draft {
  const { values = {}, ...draft } = storedDraft();
  if (draft.link === link && !cameByLink(navigationType))
    return { ...draft, link, values: { ...given, ...values } };

  // A link that asks for nothing keeps what was typed, but not what an earlier link carried.
  const isPlainLink = Object.keys(given).length === 0;
  const kept = isPlainLink
    ? ([
        "formType",
        ...fieldNames.filter((name) => leadFields[name].section !== "carried"),
      ] as const)
    : contactSections.flatMap(fieldsIn);
  return {
    link,
    values: {
      ...Object.fromEntries(kept.flatMap((name) => (values[name] ? [[name, values[name]]] : []))),
      ...given,
    },
  };
}

/** The answers that the form opens with. Those of a post without scripts are newer than any draft. */
export function useOpeningDraft(link: string, given: FormValues, wasPosted: boolean): FormValues {
  const navigationType = useNavigationType();
  const [draft] = useState<Draft>(() =>
    import.meta.env.SSR || wasPosted
      ? { link, values: given }
      : draftOnArrival(link, given, navigationType),
  );
  useLayoutEffect(() => {
    hasOpenedBefore = true;
    if (!isCorrecting()) remember(storageKey, draft);
  }, [draft]);
  return draft.values;
}

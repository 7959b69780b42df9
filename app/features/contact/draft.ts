// What was typed stays in the tab until its lead is confirmed or the visitor clears it.
import { recall, remember } from "#app/lib/tab-storage.ts";
import { receiptLifetime } from "#domain/lead/submission.ts";
import type { FormValues } from "./form-values.ts";

/** A send that was not confirmed, and so may or may not have been stored. */
type Send = { submissionId: string; who: string; page: string; hasLeft?: boolean };

/** The link that was last applied, and its page in the tab's history. */
type Link = { page: string; query: string };

type Stored = { values?: FormValues; link?: Link; send?: Send };
type StoredCorrection = { reference?: string; values?: FormValues; endsAt?: number };

export type Draft = {
  /** The answers that the form opens with, when its page has these. */
  open: (given: FormValues) => FormValues;
  save: (values: FormValues) => void;
  forget: () => void;
};

const [newLeadKey, correctionKey] = ["contact-draft", "correction-draft"];

const stored = (): Stored => Object(recall(newLeadKey));
const update = (changes: Stored): void => remember(newLeadKey, { ...stored(), ...changes });

/** The same after a reload or Back, and new after each link: see `app/browser/history.ts`. */
const thisPage = (): string => history.state.page;

const thisLink = (): Link => ({ page: thisPage(), query: location.search });

/** A reload by way of the browser's error page looks like a first load, so there the query decides. */
const isThisLink = ({ page, query }: Link): boolean =>
  page === thisPage() || (history.state.index === 0 && query === location.search);

function storedCorrection(): StoredCorrection {
  const correction: StoredCorrection = Object(recall(correctionKey));
  if (Date.now() < (correction.endsAt ?? 0)) return correction;
  remember(correctionKey, null);
  return {};
}

/** Counted from when this tab first knew of the lead. */
function receiptEnd(reference: string): number {
  const correction = storedCorrection();
  return (correction.reference === reference && correction.endsAt) || Date.now() + receiptLifetime;
}

export const newLeadDraft: Draft = {
  open(given) {
    storedCorrection();
    const { values, link, send } = stored();
    if (send && send.page !== thisPage()) update({ send: { ...send, hasLeft: true } });
    // A link changes only what it carries, and only once: a reload must not undo an edit.
    if (values && link && isThisLink(link)) return values;
    if (Object.keys(given).length === 0) return values ?? {};
    const courseQuantities = { ...values?.courseQuantities, ...given.courseQuantities };
    const linked = { ...values, ...given, ...(given.courseQuantities && { courseQuantities }) };
    update({ values: linked, link: thisLink() });
    return linked;
  },
  save: (values) => update({ values }),
  // The link is spent too, or a reload would put its answers over those typed next.
  forget: () => remember(newLeadKey, { link: thisLink() }),
};

/** Apart from the other, or a stored lead's answers would open in the next person's form. */
export function correctionDraft(reference: string): Draft {
  return {
    open(given) {
      const correction = storedCorrection();
      return (correction.reference === reference && correction.values) || given;
    },
    save(values) {
      remember(correctionKey, { reference, values, endsAt: receiptEnd(reference) });
    },
    forget: () => remember(correctionKey, { reference, endsAt: receiptEnd(reference) }),
  };
}

/** For the next person at a shared computer. */
export function forgetDrafts(): void {
  for (const key of [newLeadKey, correctionKey]) remember(key, null);
}

/**
 * The secret that makes a second try a correction of the first. It is made at the first send and no
 * sooner, or two copies of a half-filled tab would correct each other. Someone who comes back by a
 * link with another name is sending another lead, such as one for a second child.
 */
export function submissionIdFor({ firstName, lastName, participantName }: FormValues): string {
  const who = [firstName, lastName, participantName]
    .map((name = "") => name.trim().toLowerCase())
    .join("\n");
  const { send } = stored();
  const submissionId =
    send && (!send.hasLeft || send.who === who)
      ? send.submissionId
      : crypto.getRandomValues(new Uint32Array(6)).join("-");
  update({ send: { submissionId, who, page: thisPage() } });
  return submissionId;
}

import { recall, remember } from "#app/lib/tab-storage.ts";

// A dropped connection or an expired session replaces the page, and must not take the note with it.
const storageKey = "unsaved-notes";

const unsavedNotes = (): Record<string, string | undefined> => Object(recall(storageKey));

export function unsavedNote(draft: string): string | undefined {
  return unsavedNotes()[draft];
}

export function keepUnsavedNote(draft: string, text: string): void {
  remember(storageKey, { ...unsavedNotes(), [draft]: text || undefined });
}

export function forgetUnsavedNotes(): void {
  remember(storageKey, null);
}

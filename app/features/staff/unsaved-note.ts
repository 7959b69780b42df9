import { recall, remember } from "#app/lib/tab-storage.ts";

// A dropped connection or an expired session replaces the page, and must not take the note with it.
const storageKey = "unsaved-notes";

const unsavedNotes = (): Record<string, string | undefined> => Object(recall(storageKey));

export function unsavedNote(reference: string): string | undefined {
  return unsavedNotes()[reference];
}

export function keepUnsavedNote(reference: string, text: string): void {
  remember(storageKey, { ...unsavedNotes(), [reference]: text || undefined });
}

export function forgetUnsavedNotes(): void {
  remember(storageKey, null);
}

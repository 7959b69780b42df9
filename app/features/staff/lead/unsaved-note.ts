import { useActor } from "#app/features/staff/use-actor.ts";
import { recall, remember } from "#app/lib/tab-storage.ts";

// A dropped connection or an expired session replaces the page, and must not take the note with it.
const storageKey = "unsaved-notes";

const unsavedNotes = (): Record<string, string | undefined> => Object(recall(storageKey));

/** A note is kept by person as well as by lead, since the next to sign in may use the same tab. */
export function useNoteKey(reference: string): string {
  return `${useActor().id} ${reference.toUpperCase()}`;
}

export function unsavedNote(noteKey: string): string | undefined {
  return unsavedNotes()[noteKey];
}

export function keepUnsavedNote(noteKey: string, text: string): void {
  remember(storageKey, { ...unsavedNotes(), [noteKey]: text || undefined });
}

export function forgetUnsavedNotes(): void {
  remember(storageKey, null);
}

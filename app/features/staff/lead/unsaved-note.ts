import { draftKey } from "#app/features/staff/drafts.ts";
import { useActor } from "#app/features/staff/use-actor.ts";
import { recall, remember } from "#app/lib/tab-storage.ts";

// A dropped connection or an expired session replaces the page, and must not take the note with it.

/** A note is kept by person as well as by lead, since the next to sign in may use the same tab. */
export function useNoteKey(reference: string): string {
  return draftKey(`note ${useActor().id} ${reference.toUpperCase()}`);
}

export const unsavedNote = (noteKey: string): string => String(recall(noteKey) ?? "");

export const keepUnsavedNote = (noteKey: string, text: string): void =>
  remember(noteKey, text || null);

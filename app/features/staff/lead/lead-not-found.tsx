import type { ReactNode } from "react";
import { useActionData, useParams } from "react-router";
import type { DeskReply } from "#app/features/staff/desk-action.server.ts";
import { BackToList } from "#app/features/staff/list-place.tsx";
import { useHydrated } from "#app/lib/use-hydrated.ts";
import { Notice } from "#app/ui/notice.tsx";
import { unsavedNote, useNoteKey } from "./unsaved-note.ts";

export function LeadNotFound(): ReactNode {
  const { reference = "" } = useParams();
  const noteKey = useNoteKey(reference);
  const refused = useActionData<DeskReply>()?.typed?.text;
  const note = (useHydrated() && unsavedNote(noteKey)) || refused;
  return (
    <>
      <BackToList />
      <h1 className="text-3xl">Lead not found</h1>
      <p className="muted mt-2">No lead has this reference. It may have been deleted.</p>
      {note && (
        <Notice tone="error" className="mt-4">
          <p className="font-semibold">Your note was not saved. Here it is, to copy:</p>
          <p className="wrap-anywhere whitespace-pre-wrap select-all">{note}</p>
        </Notice>
      )}
    </>
  );
}

import { useEffect, useRef, type ReactNode } from "react";
import { useActionData } from "react-router";
import type { DeskReply } from "#app/features/staff/desk-action.server.ts";
import { StepForm, type Target } from "#app/features/staff/work/step-form.tsx";
import { Field } from "#app/ui/field.tsx";
import { keepUnsavedNote, unsavedNote, useNoteKey } from "./unsaved-note.ts";

export function NoteForm({ lead }: { lead: Target }): ReactNode {
  const noteKey = useNoteKey(lead.reference);
  const box = useRef<HTMLTextAreaElement>(null);
  useEffect(() => {
    if (box.current) box.current.value ||= unsavedNote(noteKey) ?? "";
  }, [noteKey]);

  // The note is in the queue from here on, so the box is free for the next one.
  function clear(): void {
    keepUnsavedNote(noteKey, "");
    if (box.current) box.current.value = "";
  }

  const refused = useActionData<DeskReply>()?.typed?.text;
  return (
    <StepForm lead={lead} intent="note" onTaken={clear}>
      <Field id="note" label="Add a note">
        {(control) => (
          <textarea
            {...control}
            ref={box}
            onChange={(event) => keepUnsavedNote(noteKey, event.target.value)}
            name="text"
            rows={2}
            defaultValue={refused}
            className="input"
          />
        )}
      </Field>
      <button className="button button-small mt-2">Add Note</button>
    </StepForm>
  );
}

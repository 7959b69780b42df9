import { useEffect, useRef, type ReactNode } from "react";
import { useActionData } from "react-router";
import { Field } from "#app/ui/field.tsx";
import type { DeskReply } from "./desk-action.server.ts";
import { ActionForm } from "./parts.tsx";
import { keepUnsavedNote, unsavedNote } from "./unsaved-note.ts";

export function NoteForm({ reference }: { reference: string }): ReactNode {
  const reply = useActionData<DeskReply>();
  const box = useRef<HTMLTextAreaElement>(null);
  useEffect(() => {
    if (reply?.note === "") keepUnsavedNote(reference, "");
    if (box.current) box.current.value = unsavedNote(reference) ?? reply?.note ?? box.current.value;
  }, [reply, reference]);

  return (
    <ActionForm intent="note">
      <Field id="note" label="Add a note">
        {(control) => (
          <textarea
            {...control}
            ref={box}
            onChange={(event) => keepUnsavedNote(reference, event.target.value)}
            name="note"
            rows={2}
            defaultValue={reply?.note}
            className="input"
          />
        )}
      </Field>
      <button className="button button-small mt-2">Add Note</button>
    </ActionForm>
  );
}

import { useEffect, useRef, type ReactNode } from "react";
import { useActionData } from "react-router";
import { Field } from "#app/ui/field.tsx";
import type { DeskReply } from "./desk-action.server.ts";
import { ActionForm } from "./parts.tsx";
import { keepUnsavedNote, unsavedNote } from "./unsaved-note.ts";
import { useActor } from "./use-actor.ts";

export function NoteForm({ reference }: { reference: string }): ReactNode {
  const reply = useActionData<DeskReply>();
  // By person too, since the next to sign in may use the same tab.
  const draft = `${useActor().id} ${reference}`;
  const box = useRef<HTMLTextAreaElement>(null);
  useEffect(() => {
    if (reply?.note === "") keepUnsavedNote(draft, "");
    if (box.current) box.current.value = unsavedNote(draft) ?? reply?.note ?? box.current.value;
  }, [reply, draft]);

  return (
    <ActionForm intent="note">
      <Field id="note" label="Add a note">
        {(control) => (
          <textarea
            {...control}
            ref={box}
            onChange={(event) => keepUnsavedNote(draft, event.target.value)}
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

import { useEffect, useRef, type ReactNode } from "react";
import { useActionData } from "react-router";
import { Field } from "#app/ui/field.tsx";
import type { LeadFile } from "#domain/staff/desk.ts";
import { formatOfficeTime } from "#domain/time/format.ts";
import type { DeskReply } from "./desk-action.server.ts";
import { ActionForm, Panel } from "./parts.tsx";
import { keepUnsavedNote, unsavedNote } from "./unsaved-note.ts";

export function Notes({ notes, lead: { reference } }: LeadFile): ReactNode {
  const reply = useActionData<DeskReply>();
  const box = useRef<HTMLTextAreaElement>(null);
  useEffect(() => {
    if (reply?.note === "") keepUnsavedNote(reference, "");
    if (box.current) box.current.value = unsavedNote(reference) ?? reply?.note ?? box.current.value;
  }, [reply, reference]);

  return (
    <Panel title="Notes">
      <ol>
        {notes.map(({ id, at, text }) => (
          <li key={id} className="mb-3 border-l-2 border-aqua-300 pl-3">
            <p className="muted text-xs">{formatOfficeTime(at)}</p>
            <p className="wrap-anywhere whitespace-pre-wrap">{text}</p>
          </li>
        ))}
      </ol>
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
    </Panel>
  );
}

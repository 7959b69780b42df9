import { useEffect, useRef, type ReactNode } from "react";
import { useActionData } from "react-router";
import { formatOfficeTime } from "#app/domain/office-clock.ts";
import type { LeadFile } from "#app/domain/staff/desk.ts";
import { Field } from "#app/ui/field.tsx";
import type { DeskReply } from "./desk-action.server.ts";
import { ActionForm, Panel } from "./parts.tsx";

export function Notes({ notes }: Pick<LeadFile, "notes">): ReactNode {
  const reply = useActionData<DeskReply>();
  const box = useRef<HTMLTextAreaElement>(null);
  // Only the reply to a note touches the box, so that no other action wipes a half-written one.
  useEffect(() => {
    if (box.current && reply?.note === "") box.current.value = "";
  }, [reply]);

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

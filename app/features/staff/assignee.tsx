import type { ReactNode } from "react";
import { useOutletContext } from "react-router";
import { Field } from "#app/ui/field.tsx";
import type { LeadFile, Overview } from "#domain/staff/desk.ts";
import { ActionForm } from "./parts.tsx";

export function Assignee({ assignee }: LeadFile): ReactNode {
  const { colleagues } = useOutletContext<Overview>();
  // A closed lead can still be someone's who has left.
  const hasLeft = assignee && !colleagues.some(({ id }) => id === assignee.id);
  if (colleagues.length === 0 && !assignee) return null;
  const shown = assignee?.id ?? "";
  return (
    <ActionForm intent="assign" fields={{ shown }} className="mt-4 flex items-end gap-2">
      <Field id="person" label="Assigned to" className="flex-1">
        {(control) => (
          <select
            {...control}
            key={shown}
            name="person"
            defaultValue={shown}
            className="input min-h-10 py-1"
          >
            <option value="">Nobody</option>
            {[...colleagues, ...(hasLeft ? [assignee] : [])].map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </select>
        )}
      </Field>
      <button className="button button-small">Assign</button>
    </ActionForm>
  );
}

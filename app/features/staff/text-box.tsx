import type { ComponentProps, ReactNode } from "react";
import { Field, type FieldProps } from "#app/ui/field.tsx";

export function TextBox({
  id,
  label,
  hint,
  optional,
  error,
  ...input
}: FieldProps & ComponentProps<"input">): ReactNode {
  return (
    <Field id={id} label={label} hint={hint} optional={optional} error={error}>
      {(control) => (
        <input
          autoComplete="off"
          spellCheck={false}
          {...control}
          {...input}
          className="input min-h-10 py-1"
        />
      )}
    </Field>
  );
}

import type { ComponentProps, ReactNode } from "react";
import { Field, type FieldProps } from "#app/ui/field.tsx";

export function TextBox({
  id,
  label,
  hint,
  optional,
  error,
  className,
  ...input
}: FieldProps & ComponentProps<"input">): ReactNode {
  return (
    <Field
      id={id}
      label={label}
      hint={hint}
      optional={optional}
      error={error}
      className={className}
    >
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

export type Options = (readonly [value: string, label: string])[];

type SelectProps = FieldProps &
  ComponentProps<"select"> & {
    options: Options;
    /** The label of the empty choice. */
    blank?: string;
  };

export function SelectBox({
  id,
  label,
  hint,
  error,
  className,
  options,
  blank,
  ...select
}: SelectProps): ReactNode {
  const chosen = String(select.defaultValue ?? "");
  // A value that is no longer offered is listed too, or sending the form would change it.
  const unlisted: Options =
    chosen && !options.some(([value]) => value === chosen) ? [[chosen, chosen]] : [];
  return (
    <Field id={id} label={label} hint={hint} error={error} className={className}>
      {(control) => (
        <select {...control} {...select} className="input min-h-10 py-1">
          {blank && <option value="">{blank}</option>}
          {[...options, ...unlisted].map(([value, text]) => (
            <option key={value} value={value}>
              {text}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

export function titlesOf(table: Record<string, string | { title: string }>): Options {
  return Object.entries(table).map(([id, each]) => [
    id,
    typeof each === "string" ? each : each.title,
  ]);
}

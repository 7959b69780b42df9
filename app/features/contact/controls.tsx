import { useMemo, type ReactNode } from "react";
import { useCatalogue } from "#app/shell/use-edition.ts";
import { controlProps, Field, FieldError, type FieldProps } from "#app/ui/field.tsx";
import {
  fieldsIn,
  leadFields,
  rulesOf,
  type FieldName,
  type Section,
} from "#domain/lead/fields.ts";
import { useControl } from "./form-state.ts";
import type { ControlName } from "./form-values.ts";
import { shownFor } from "./sections.tsx";

type Labelled = Omit<FieldProps, "id" | "error"> & { name: ControlName };

const inputsOfKind = {
  phone: { type: "tel" },
  date: { type: "date" },
  // Not type="email", which would rewrite an accented domain before we see it.
  email: { type: "text", inputMode: "email" },
} as const;

function TextField({ name }: { name: FieldName }): ReactNode {
  const { registration, served, error } = useControl(name);
  const { label, kind, input } = leadFields[name];
  const rule = rulesOf(useCatalogue())[name];
  const isOptional = useMemo(() => rule.safeParse("").success, [rule]);
  const shared = {
    ...registration,
    className: "input",
    defaultValue: String(served ?? ""),
    required: !isOptional,
  };
  return (
    <Field
      id={name}
      label={input?.label ?? label}
      hint={input?.hint}
      optional={isOptional}
      error={error}
    >
      {(control) =>
        kind === "paragraphs" ? (
          <textarea {...control} {...shared} rows={4} />
        ) : (
          <input
            {...control}
            {...shared}
            {...(kind ? inputsOfKind[kind] : { type: "text" })}
            autoComplete={input?.autoComplete ?? "off"}
            spellCheck={false}
          />
        )
      }
    </Field>
  );
}

/** The text boxes that are declared for this part of the form, each shown for its own form types. */
export function TextFields({ section }: { section: Section }): ReactNode {
  return fieldsIn(section)
    .filter((name) => leadFields[name].input)
    .map((name) => (
      <div key={name} className={`grid ${shownFor(leadFields[name].types)}`}>
        <TextField name={name} />
      </div>
    ));
}

export function SelectField({
  name,
  children,
  ...field
}: Labelled & { children: ReactNode }): ReactNode {
  const { registration, served, error } = useControl(name);
  return (
    <Field id={name} error={error} {...field}>
      {(control) => (
        <select
          {...control}
          {...registration}
          defaultValue={String(served ?? "")}
          className="input"
        >
          {children}
        </select>
      )}
    </Field>
  );
}

type RadiosProps = {
  name: ControlName;
  legend: string;
  options: Record<string, { title: string; detail: string }>;
  className?: string;
  listClass?: string;
};

export function Radios({
  name,
  legend,
  options,
  className = "",
  listClass = "",
}: RadiosProps): ReactNode {
  const { registration, served, error } = useControl(name);
  return (
    <fieldset className={`min-w-0 ${className}`} aria-describedby={error && `${name}-error`}>
      <legend className="mb-2 font-semibold">{legend}</legend>
      <FieldError id={name} error={error} />
      <div className={`grid gap-2 ${listClass}`}>
        {Object.entries(options).map(([value, { title, detail }], index) => (
          <label key={value} className="choice">
            <input
              {...registration}
              id={index === 0 ? name : undefined}
              type="radio"
              value={value}
              defaultChecked={served === value}
            />
            <span className="font-semibold">
              {title} <span className="muted mt-0.5 block text-sm font-normal">{detail}</span>
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Checkbox({
  name,
  value,
  children,
}: {
  name: ControlName;
  value?: string;
  children: ReactNode;
}): ReactNode {
  const { registration, served } = useControl(name);
  const isTicked = value ? [served].flat().includes(value) : served === true;
  return (
    <label className="flex cursor-pointer items-start gap-3 leading-snug">
      <input {...registration} type="checkbox" value={value} defaultChecked={isTicked} />
      <span className="pt-px">{children}</span>
    </label>
  );
}

/** A course and its head count, on one line. */
export function QuantityRow({
  name,
  label,
  children,
}: {
  name: ControlName;
  label: string;
  children?: ReactNode;
}): ReactNode {
  const { registration, served, error } = useControl(name);
  return (
    <div className="flex items-center gap-3 border-b border-sand-200 py-2">
      <div className="min-w-0 flex-1 leading-snug">
        <label htmlFor={name}>{label}</label>
        <FieldError id={name} error={error} />
        {children}
      </div>
      <input
        {...controlProps(name, error)}
        {...registration}
        defaultValue={String(served ?? "")}
        inputMode="numeric"
        autoComplete="off"
        placeholder="0"
        className="input w-20 flex-none text-right tabular-nums"
      />
    </div>
  );
}

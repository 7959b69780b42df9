import type { ComponentProps, ReactNode } from "react";
import { controlProps, Field, FieldError, type FieldProps } from "#app/ui/field.tsx";
import { useControl } from "./form-state.ts";

type Labelled = Omit<FieldProps, "id" | "error"> & { name: string };
type TextProps = Labelled & Pick<ComponentProps<"input">, "type" | "autoComplete" | "inputMode">;

export function TextField({
  name,
  type = "text",
  autoComplete,
  inputMode,
  ...field
}: TextProps): ReactNode {
  const { registration, served, error } = useControl(name);
  const shared = {
    ...registration,
    className: "input",
    defaultValue: String(served ?? ""),
    required: !field.optional,
  };
  return (
    <Field id={name} error={error} {...field}>
      {(control) =>
        type === "textarea" ? (
          <textarea {...control} {...shared} rows={4} />
        ) : (
          <input
            {...control}
            {...shared}
            type={type}
            autoComplete={autoComplete}
            inputMode={inputMode}
            spellCheck={false}
          />
        )
      }
    </Field>
  );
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
  name: string;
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
  name: string;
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
  name: string;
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

import type { ReactNode } from "react";

export type ControlProps = { id: string; "aria-invalid"?: true; "aria-describedby"?: string };

/** Ties a control to its hint and its error. */
export function controlProps(id: string, error?: string, hint?: ReactNode): ControlProps {
  const describedBy = [hint && `${id}-hint`, error && `${id}-error`].filter(Boolean).join(" ");
  return {
    id,
    "aria-invalid": error ? true : undefined,
    "aria-describedby": describedBy || undefined,
  };
}

export function FieldError({ id, error }: { id: string; error?: string }): ReactNode {
  return (
    error && (
      <p id={`${id}-error`} className="mb-1.5 text-sm font-bold text-rescue-700">
        {error}
      </p>
    )
  );
}

export type FieldProps = {
  id: string;
  label: string;
  optional?: boolean;
  hint?: ReactNode;
  error?: string;
  className?: string;
};

export function Field(
  props: FieldProps & { children: (control: ControlProps) => ReactNode },
): ReactNode {
  const { id, label, optional, hint, error, className = "", children } = props;
  return (
    <div className={`flex min-w-0 flex-col *:last:mt-auto ${className}`}>
      <label htmlFor={id} className="mb-1.5 leading-snug font-semibold">
        {label}
        {optional && <span className="muted font-normal"> (optional)</span>}
      </label>
      {hint && (
        <p id={`${id}-hint`} className="muted -mt-1 mb-1.5 text-sm">
          {hint}
        </p>
      )}
      <FieldError id={id} error={error} />
      {children(controlProps(id, error, hint))}
    </div>
  );
}

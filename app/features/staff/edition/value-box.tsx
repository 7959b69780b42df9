import { RotateCcw } from "lucide";
import type { ComponentProps, ReactNode } from "react";
import { Field } from "#app/ui/field.tsx";
import { Icon } from "#app/ui/icon.tsx";
import type { Control, Draft } from "./use-draft.ts";

type ResetProps = { control: Control; set: Draft["set"] };

/** Invisible, and not removed, while the value is the starting one, so that typing moves nothing. */
function ResetButton({ control: { key, label, text, start }, set }: ResetProps): ReactNode {
  return (
    <button
      type="button"
      aria-label={`Reset to ${start || "blank"}: ${label}`}
      onClick={() => set({ [key]: start })}
      className={`link flex min-h-6 max-w-full items-center gap-1 text-xs noscript:invisible ${text === start ? "invisible" : ""}`}
    >
      <Icon of={RotateCcw} size={12} />{" "}
      <span className="truncate">{`Reset to ${start || "blank"}`}</span>
    </button>
  );
}

type Props = { draft: Draft; name: string; label?: string; hint?: string; rows?: number } & Pick<
  ComponentProps<"input">,
  "type" | "inputMode" | "aria-label"
>;

export function ValueBox({ draft, name, label, hint, rows, ...input }: Props): ReactNode {
  const control = draft.controlOf(name);
  const { text, live, error } = control;
  const shared = {
    name,
    value: text,
    onChange: ({ target }: { target: { value: string } }) => draft.set({ [name]: target.value }),
    className: `input min-h-10 py-1 ${text === live ? "" : "bg-sun-100"}`,
  };
  return (
    <div className="flex min-w-0 flex-col">
      <Field id={name} label={label ?? control.label} hint={hint} error={error} className="flex-1">
        {(own) =>
          rows ? (
            <textarea {...own} {...shared} rows={rows} />
          ) : (
            <input autoComplete="off" {...own} {...shared} {...input} />
          )
        }
      </Field>
      <div className="flex justify-end">
        <ResetButton control={control} set={draft.set} />
      </div>
    </div>
  );
}

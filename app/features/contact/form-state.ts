import { createContext, use, useCallback, useSyncExternalStore } from "react";
import { get, type UseFormRegisterReturn, type UseFormReturn } from "react-hook-form";
import type { FieldErrors } from "#app/lib/result.ts";
import { useOnceHydrated } from "#app/lib/use-hydrated.ts";
import type { ControlName, FormValues } from "./form-values.ts";

export type FormControl = Omit<UseFormReturn<FormValues>, "formState">;

type FormState = {
  form: FormControl;
  /** What the server's HTML shows. react-hook-form writes nothing there, so each control must. */
  served: FormValues;
  /** With the draft. */
  starting: FormValues;
  errors: FieldErrors;
};

export const FormStateContext = createContext<FormState | null>(null);

export function useFormState(): FormState {
  const state = use(FormStateContext);
  if (!state) throw new Error("This control is outside the contact form");
  return state;
}

type Control = {
  registration: UseFormRegisterReturn;
  served: string | boolean | string[] | undefined;
  error: string | undefined;
};

export function useControl(name: ControlName): Control {
  const { form, served, errors } = useFormState();
  return {
    registration: form.register(name),
    served: get(served, name),
    error: errors[name],
  };
}

/** The live answer, for markup that depends on one. While hydrating it is the server's. */
export function useAnswer<Name extends keyof FormValues>(name: Name): FormValues[Name] {
  const { form, served } = useFormState();
  // Not `useWatch`, which never hears of an answer that a control already had when it was registered.
  const json = useSyncExternalStore(
    useCallback((callback) => form.subscribe({ formState: { values: true }, callback }), [form]),
    () => JSON.stringify(form.getValues(name)),
    () => JSON.stringify(served[name]),
  );
  return json && JSON.parse(json);
}

export function useStartingValues(): FormValues {
  const { served, starting } = useFormState();
  return useOnceHydrated(served, starting);
}

import { createContext, use } from "react";
import { get, useFormContext, useWatch, type UseFormRegisterReturn } from "react-hook-form";
import type { FieldErrors } from "#app/lib/result.ts";
import { useOnceHydrated } from "#app/lib/use-hydrated.ts";
import type { ControlName, FormValues } from "./form-values.ts";

type FormState = {
  /** What the server's HTML shows. react-hook-form writes nothing there, so each control must. */
  served: FormValues;
  /** With the draft. */
  starting: FormValues;
  errors: FieldErrors;
};

export const FormStateContext = createContext<FormState>({ served: {}, starting: {}, errors: {} });

type Control = {
  registration: UseFormRegisterReturn;
  served: string | boolean | string[] | undefined;
  error: string | undefined;
};

export function useControl(name: ControlName): Control {
  const { served, errors } = use(FormStateContext);
  return {
    registration: useFormContext<FormValues>().register(name),
    served: get(served, name),
    error: errors[name],
  };
}

/** The live answer, for markup that depends on one. While hydrating it is the server's. */
export function useAnswer<Name extends keyof FormValues>(name: Name): FormValues[Name] {
  const live = useWatch({ name });
  const { served } = use(FormStateContext);
  return useOnceHydrated(served[name], live);
}

export function useStartingValues(): FormValues {
  const { served, starting } = use(FormStateContext);
  return useOnceHydrated(served, starting);
}

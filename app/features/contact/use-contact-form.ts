import { zodResolver } from "@hookform/resolvers/zod";
import { useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from "react";
import { createFormControl, type Resolver } from "react-hook-form";
import type { ZodMiniType } from "zod/mini";
import { useEarlyInput } from "#app/lib/early-input.ts";
import { keysOf } from "#app/lib/objects.ts";
import { useCatalogue } from "#app/shell/use-edition.ts";
import { fittingPrice, trainingOfPrice } from "#domain/lead/price-order.ts";
import { answersSchemaOf, type Answers } from "#domain/lead/schema.ts";
import type { Draft } from "./draft.ts";
import type { FormControl } from "./form-state.ts";
import {
  formId,
  valueOfControl,
  valuesOfFormData,
  type ControlName,
  type FormValues,
} from "./form-values.ts";

/** What must change along with the answer that the visitor has just changed. */
function dependentAnswers(changed: ControlName, values: FormValues): [ControlName, string][] {
  if (changed === "courseInterest") return [["exactCourse", ""]];
  const [price, training] = [fittingPrice(values), trainingOfPrice(values)];
  if (changed === "trainingMethod" && price) return [["pricingMethod", price]];
  if (changed === "pricingMethod" && training && (price || !values.trainingMethod))
    return [["trainingMethod", training]];
  return [];
}

export const formElement = (): HTMLFormElement | null => document.forms.namedItem(formId);

/** Read from the page, since some autofill changes it without telling anyone. */
const shownValues = (): FormValues => valuesOfFormData(new FormData(formElement() ?? undefined));

/** The API is sent the values as typed, and reads them with this same schema. */
function useResolver(): Resolver<FormValues> {
  const schema = answersSchemaOf(useCatalogue()) as ZodMiniType<Answers, FormValues>;
  // The form keeps its first resolver, and a new edition brings a new schema.
  const latest = useRef(schema);
  useLayoutEffect(() => {
    latest.current = schema;
  }, [schema]);
  return (_, context, options) =>
    zodResolver(latest.current, undefined, { raw: true })(shownValues(), context, options);
}

/** The form's state: it starts from `starting`, takes up early input, and keeps the draft. */
export function useContactForm(
  starting: FormValues,
  draft: Draft,
  isSending: boolean,
  onTypeChange: () => void,
): FormControl {
  const resolver = useResolver();
  // Not `useForm`, which renders every control a second time to say that it is ready.
  const [form] = useState(() =>
    createFormControl<FormValues>({
      defaultValues: starting,
      resolver,
      reValidateMode: "onSubmit",
      shouldFocusError: false,
    }),
  );

  useLayoutEffect(() => {
    // react-hook-form lets a radio that the server checked override its default values.
    for (const name of keysOf(starting)) form.setValue(name, starting[name]);
  }, [form, starting]);

  const keepShown = useEffectEvent(() => {
    const shown = shownValues();
    // A head count that an exact line hides for now is kept for when the line is removed.
    const courseQuantities = { ...form.getValues("courseQuantities"), ...shown.courseQuantities };
    draft.save({ ...shown, courseQuantities });
  });

  useEarlyInput(formId, (typed) => {
    for (const [name, sent] of typed)
      form.setValue(name as ControlName, valueOfControl(name, sent));
    for (const name of typed.keys())
      for (const [other, value] of dependentAnswers(name as ControlName, form.getValues()))
        if (!typed.has(other)) form.setValue(other, value);
    draft.save({ ...starting, ...shownValues() });
  });

  useEffect(() => {
    // While it is being sent the form is disabled, and would read as empty.
    if (isSending) return undefined;
    const keep = (): void => keepShown();
    addEventListener("pagehide", keep);
    return () => removeEventListener("pagehide", keep);
  }, [isSending]);

  const onChange = useEffectEvent((name: ControlName, values: FormValues) => {
    for (const [other, value] of dependentAnswers(name, values)) form.setValue(other, value);
    if (name === "formType") onTypeChange();
    draft.save(form.getValues());
  });
  useEffect(
    () =>
      form.subscribe({
        formState: { values: true },
        callback: ({ name, values }) => name && onChange(name as ControlName, values),
      }),
    [form],
  );
  return form;
}

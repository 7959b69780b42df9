import * as z from "zod/mini";
import { isRecord, keysOf } from "#app/lib/objects.ts";
import { formTypes, type FormType } from "#content/enquiry-form.ts";
import { matchChoice, rule, type Rule } from "#domain/input/rules.ts";
import {
  addedFields,
  fieldNames,
  hasField,
  leadFields,
  type DeclaredFields,
  type FieldName,
} from "./fields.ts";

type NamesOf<Type extends FormType> = {
  [Name in FieldName]: DeclaredFields[Name] extends { types: readonly (infer Having)[] }
    ? Type extends Having
      ? Name
      : never
    : Name;
}[FieldName];

export type Answer<Name extends FieldName> = z.output<DeclaredFields[Name]["rule"]>;

/** A visitor's answers, as the rules have read them. */
export type Answers<Type extends FormType = FormType> = Type extends FormType
  ? { formType: Type } & { [Name in NamesOf<Type>]: Answer<Name> }
  : never;

export function schemaOf(formType: FormType): z.ZodMiniObject {
  const rules = fieldNames
    .filter((name) => hasField(formType, name))
    .map((name) => [name, leadFields[name].rule]);
  return z.object({ formType: z.literal(formType), ...Object.fromEntries(rules) });
}

/** The one schema of the form, its action and the API. It keeps only the chosen type's fields. */
export const answersSchema = z.pipe(
  rule<unknown>((input) => {
    const fields = isRecord(input) ? input : {};
    return { ...fields, formType: matchChoice(keysOf(formTypes), fields.formType) };
  }),
  z.discriminatedUnion(
    "formType",
    [schemaOf("individual"), schemaOf("employer"), schemaOf("contact")],
    "Choose individual, employer or contact",
  ),
) as Rule<unknown> as Rule<Answers>;

/**
 * The text whose hash tells a repeat. Zero counts and blank added fields are left out, so that a
 * deploy that adds a price row or a field does not make a repeat look new.
 */
export function comparableText(answers: Answers): string {
  return JSON.stringify(answers, (name, value: unknown) =>
    value === 0 || (name in addedFields && !value) ? undefined : value,
  );
}

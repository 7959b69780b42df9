import * as z from "zod/mini";
import { memoized } from "#app/lib/memoized.ts";
import { isRecord, keysOf } from "#app/lib/objects.ts";
import { formTypes, type FormType } from "#content/enquiry-form.ts";
import type { Catalogue } from "#domain/catalogue/catalogue.ts";
import { matchChoice, rule, type Rule } from "#domain/input/rules.ts";
import {
  addedFields,
  fieldNames,
  hasField,
  rulesOf,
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

type Built<Declared> = Declared extends (catalogue: Catalogue) => infer Given ? Given : Declared;

export type Answer<Name extends FieldName> = z.output<Built<DeclaredFields[Name]["rule"]>>;

/** A visitor's answers, as the rules have read them. */
export type Answers<Type extends FormType = FormType> = Type extends FormType
  ? { formType: Type } & { [Name in NamesOf<Type>]: Answer<Name> }
  : never;

export function schemaOf(catalogue: Catalogue, formType: FormType): z.ZodMiniObject {
  const rules = fieldNames
    .filter((name) => hasField(formType, name))
    .map((name) => [name, rulesOf(catalogue)[name]]);
  return z.object({ formType: z.literal(formType), ...Object.fromEntries(rules) });
}

/** The one schema of the form, its action and the API. It keeps only the chosen type's fields. */
export const answersSchemaOf = memoized(
  (catalogue: Catalogue) =>
    z.pipe(
      rule<unknown>((input) => {
        const fields = isRecord(input) ? input : {};
        return { ...fields, formType: matchChoice(keysOf(formTypes), fields.formType) };
      }),
      z.discriminatedUnion(
        "formType",
        [
          schemaOf(catalogue, "individual"),
          schemaOf(catalogue, "employer"),
          schemaOf(catalogue, "contact"),
        ],
        "Choose individual, employer or contact",
      ),
    ) as Rule<unknown> as Rule<Answers>,
);

/**
 * The text whose hash tells a repeat. Zero counts and blank added fields are left out, so that a
 * deploy that adds a price row or a field does not make a repeat look new.
 */
export function comparableText(answers: Answers): string {
  return JSON.stringify(answers, (name, value: unknown) =>
    value === 0 || (name in addedFields && !value) ? undefined : value,
  );
}

import { useState, type ReactNode } from "react";
import { SelectBox, TextBox, titlesOf, type Options } from "#app/features/staff/text-box.tsx";
import { keysOf } from "#app/lib/objects.ts";
import type { FieldErrors } from "#app/lib/result.ts";
import { useCatalogue } from "#app/shell/use-edition.ts";
import { controlProps, Field, FieldError } from "#app/ui/field.tsx";
import { formTypes, pricingMethods, trainingMethods } from "#content/enquiry-form.ts";
import { subjects } from "#content/subjects.ts";
import type { Catalogue } from "#domain/catalogue/catalogue.ts";
import { exactCoursesOf } from "#domain/catalogue/exact-course.ts";
import { labelOf, type AnswerName } from "#domain/lead/edit.ts";
import { leadFields } from "#domain/lead/fields.ts";
import { offerTitles } from "#domain/lead/subject.ts";
import { pricingOptionTitles } from "#domain/pricing/options.ts";
import type { RowFacts } from "#domain/pricing/price-book.ts";

const namesOf = (rows: readonly RowFacts[]): Options => rows.map(({ id, name }) => [id, name]);
const coursesOf = (courses: readonly { id: string; title: string }[]): Options =>
  courses.map(({ id, title }) => [id, title]);

const choicesOf = (catalogue: Catalogue): Partial<Record<AnswerName, Options>> => ({
  courseInterest: coursesOf(catalogue.formCourses),
  exactCourse: coursesOf(exactCoursesOf(catalogue)),
  trainingMethod: titlesOf(trainingMethods),
  pricingMethod: titlesOf(pricingMethods),
  offer: titlesOf(offerTitles),
  subject: [...titlesOf(subjects), ...coursesOf(catalogue.courses)],
  quoteInstructor: namesOf(catalogue.rows.filter((row) => row.qualifiesToTeach)),
});

const countsOf = (
  catalogue: Catalogue,
): Partial<Record<AnswerName, { legend: string; options: Options }>> => ({
  quoteLines: { legend: "Exact courses, which are priced", options: namesOf(catalogue.rows) },
  courseQuantities: {
    legend: "Head counts, where the exact course is not known",
    options: coursesOf(catalogue.formCourses),
  },
});

const sources = ["Phone call", "E-mail", "Referral", "Returning customer", "Event"];

type Props = { name: AnswerName; value: unknown; errors: FieldErrors };

function Counts({
  name,
  value,
  errors,
  legend,
  options,
}: Props & { legend: string; options: Options }): ReactNode {
  const given: Record<string, string | undefined> = Object(value || {});
  // Fixed at first, so that a refused form keeps its rows in place.
  const [wanted] = useState(() => keysOf(given).filter((id) => given[id]));
  const rows = (isWanted: boolean): ReactNode =>
    options
      .filter(([id]) => wanted.includes(id) === isWanted)
      .map(([id, title]) => (
        <div key={id} className="border-t border-sand-200 py-1.5">
          <FieldError id={`${name}.${id}`} error={errors[`${name}.${id}`]} />
          <label className="flex items-center justify-between gap-3">
            {title}
            <input
              {...controlProps(`${name}.${id}`, errors[`${name}.${id}`])}
              name={`${name}.${id}`}
              defaultValue={given[id]}
              inputMode="numeric"
              autoComplete="off"
              className="input min-h-10 w-20 flex-none py-1 text-right"
            />
          </label>
        </div>
      ));
  return (
    <fieldset className="min-w-0">
      <legend className="mb-1.5 font-semibold">{legend}</legend>
      {rows(true)}
      <details>
        <summary className="link w-fit py-1.5">Add a course</summary>
        {rows(false)}
      </details>
    </fieldset>
  );
}

function Ticks({
  name,
  legend,
  options,
  ticked,
}: {
  name: string;
  legend: string;
  options: Options;
  ticked: string[];
}): ReactNode {
  return (
    <fieldset className="grid min-w-0 gap-2">
      <legend className="mb-1.5 font-semibold">{legend}</legend>
      {/* Without this, unticking every box would leave the field out, and change nothing. */}
      <input type="hidden" name={name} value="" />
      {options.map(([value, label]) => (
        <label key={value} className="flex cursor-pointer items-center gap-3">
          <input
            type="checkbox"
            name={name}
            value={value}
            defaultChecked={ticked.includes(value)}
          />{" "}
          {label}
        </label>
      ))}
    </fieldset>
  );
}

export const isWide = (name: AnswerName): boolean =>
  ["quoteLines", "courseQuantities", "message", "consent", "pricingOptions"].includes(name);

export function AnswerControl(props: Props): ReactNode {
  const catalogue = useCatalogue();
  const { name, value, errors } = props;
  const control = { id: name, name, defaultValue: String(value ?? ""), error: errors[name] };
  if (name === "formType")
    return <SelectBox {...control} label={labelOf(name)} options={titlesOf(formTypes)} />;
  if (name === "source")
    return (
      <>
        <TextBox {...control} label={labelOf(name)} list="sources" />
        <datalist id="sources">
          {sources.map((source) => (
            <option key={source}>{source}</option>
          ))}
        </datalist>
      </>
    );

  const { label, kind } = leadFields[name];
  const [options, counted] = [choicesOf(catalogue)[name], countsOf(catalogue)[name]];
  if (options) return <SelectBox {...control} label={label} blank="None" options={options} />;
  if (counted) return <Counts {...props} {...counted} />;
  if (name === "pricingOptions")
    return (
      <Ticks
        name={name}
        legend={label}
        options={titlesOf(pricingOptionTitles)}
        ticked={[value].flat().map(String)}
      />
    );
  if (name === "consent")
    return (
      <Ticks
        name={name}
        legend={label}
        options={[["true", "They agreed to news and offers. Untick this to withdraw it."]]}
        ticked={[String(value)]}
      />
    );
  if (kind === "paragraphs")
    return (
      <Field id={name} label={label} error={control.error}>
        {(own) => (
          <textarea
            {...own}
            name={name}
            defaultValue={control.defaultValue}
            rows={3}
            className="input"
          />
        )}
      </Field>
    );
  const keyboards = {
    phone: { type: "tel" },
    email: { inputMode: "email", autoCapitalize: "none" },
    date: { type: "date" },
  } as const;
  return <TextBox {...control} label={label} {...(kind && keyboards[kind])} />;
}

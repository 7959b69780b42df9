import { useLayoutEffect, type ReactNode } from "react";
import { useHydrated } from "#app/lib/use-hydrated.ts";
import { useCatalogue } from "#app/shell/use-edition.ts";
import { classFeeNote } from "#content/training.ts";
import { findCourse, type Catalogue } from "#domain/catalogue/catalogue.ts";
import { fromPriceOfRows } from "#domain/catalogue/course-facts.ts";
import { exactChoices, findExactCourse } from "#domain/catalogue/exact-course.ts";
import { estimateOf, possibleRowIds } from "#domain/lead/price-order.ts";
import { formatMoney } from "#domain/pricing/money.ts";
import { SelectField, TextFields } from "./controls.tsx";
import { OfferLeftOut } from "./estimate-lines.tsx";
import { useAnswer, useFormState } from "./form-state.ts";
import { shownFor } from "./sections.tsx";

type OptionGroup = { title: string; courses: readonly { id: string; title: string }[] };

export function formCourseGroups(catalogue: Catalogue): OptionGroup[] {
  return Object.entries(catalogue.courseGroups).map(([group, { title }]) => ({
    title,
    courses: catalogue.formCourses.filter((course) => course.group === group),
  }));
}

export function CourseOptions({ groups }: { groups: OptionGroup[] }): ReactNode {
  return groups
    .filter(({ courses }) => courses.length > 0)
    .map(({ title, courses }) => (
      <optgroup key={title} label={title}>
        {courses.map((course) => (
          <option key={course.id} value={course.id}>
            {course.title}
          </option>
        ))}
      </optgroup>
    ));
}

function ExactCourse(): ReactNode {
  const catalogue = useCatalogue();
  const chosen = useAnswer("courseInterest");
  // Without scripts the list cannot follow the first choice, so it offers them all.
  const offered = useHydrated()
    ? catalogue.formCourses.filter(({ id }) => id === chosen)
    : catalogue.formCourses;
  const groups = offered.map(({ id, title }) => ({ title, courses: exactChoices(catalogue, id) }));
  // A select forgets a value that is set before its option exists.
  const { getValues, setValue } = useFormState().form;
  useLayoutEffect(() => {
    const exact = getValues("exactCourse");
    if (exact) setValue("exactCourse", exact);
  }, [chosen, getValues, setValue]);
  const hasChoices = exactChoices(catalogue, chosen ?? "").length > 0;
  return (
    <SelectField
      name="exactCourse"
      label="Which one exactly?"
      optional
      className={hasChoices ? "" : "not-noscript:hidden"}
    >
      <option value="">Not sure yet</option>
      <CourseOptions groups={groups} />
    </SelectField>
  );
}

function ChosenPrice(): ReactNode {
  const catalogue = useCatalogue();
  const order = {
    formType: "individual",
    offer: useAnswer("offer"),
    courseInterest: useAnswer("courseInterest"),
    exactCourse: useAnswer("exactCourse"),
  };
  const offer = estimateOf(catalogue, order)?.offer;
  const needsWater = findCourse(catalogue, order.exactCourse)?.combinesWith;
  const [amount, terms] = offer
    ? [
        formatMoney(offer.totalCents),
        `for ${offer.prepaidTickets} prepaid student tickets. The course is free.`,
      ]
    : [fromPriceOfRows(catalogue, possibleRowIds(catalogue, order)), `per person. ${classFeeNote}`];
  return (
    <div aria-live="polite" className="-mt-2 empty:hidden sm:col-span-2 noscript:hidden">
      {order.courseInterest && (
        <>
          <strong className="font-display text-2xl">{amount}</strong>{" "}
          <span className="muted text-sm">{terms}</span>
          {needsWater && (
            <p className="mt-1 text-sm">
              The price depends on the water. For yours, choose a course with “+ Youth Camp” above.
            </p>
          )}
          {!offer && <OfferLeftOut />}
        </>
      )}
    </div>
  );
}

/** With an estimate's lines on the form, they name the course, and a second choice could only contradict them. */
export function CourseChoice({ followsLines }: { followsLines: boolean }): ReactNode {
  const catalogue = useCatalogue();
  return (
    <div className="grid gap-5">
      <div hidden={followsLines} className="grid gap-5 sm:grid-cols-2">
        <SelectField name="courseInterest" label="Course">
          <option value="">Select a course</option>
          <CourseOptions groups={formCourseGroups(catalogue)} />
        </SelectField>
        <ExactCourse />
        <ChosenPrice />
      </div>
      <TextFields section="course" />
    </div>
  );
}

/** Heads the form after Register Now, since on a phone the choice is far down and its box cuts a long name. */
export function ChosenCourse(): ReactNode {
  const catalogue = useCatalogue();
  const { exactCourse, quoteLines = {} } = useFormState().served;
  const [exactId, formId] = [useAnswer("exactCourse"), useAnswer("courseInterest")];
  const course =
    findExactCourse(catalogue, exactId) ?? catalogue.formCourses.find(({ id }) => id === formId);
  if (!exactCourse || Object.values(quoteLines).some(Boolean) || !course) return null;
  return (
    <p className={`mb-5 rounded-xl bg-aqua-100 px-4 py-3 ${shownFor(["individual"])}`}>
      <span className="muted block text-sm">Your course</span>{" "}
      <strong className="font-display text-xl leading-tight">{course.title}</strong>
    </p>
  );
}

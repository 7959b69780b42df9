import { useLayoutEffect, type ReactNode } from "react";
import { useFormContext } from "react-hook-form";
import { useHydrated } from "#app/lib/use-hydrated.ts";
import { courseGroups, formCourses } from "#content/form-courses.ts";
import { exactChoices } from "#domain/catalogue/exact-course.ts";
import { SelectField, TextFields } from "./controls.tsx";
import { useAnswer } from "./form-state.ts";
import type { FormValues } from "./form-values.ts";

export const formCourseGroups = Object.entries(courseGroups).map(([group, { title }]) => ({
  title,
  courses: formCourses.filter((course) => course.group === group),
}));

type OptionGroup = { title: string; courses: readonly { id: string; title: string }[] };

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
  const chosen = useAnswer("courseInterest");
  // Without scripts the list cannot follow the first choice, so it offers them all.
  const offered = useHydrated() ? formCourses.filter(({ id }) => id === chosen) : formCourses;
  const groups = offered.map(({ id, title }) => ({ title, courses: exactChoices(id) }));
  // A select forgets a value that is set before its option exists.
  const { getValues, setValue } = useFormContext<FormValues>();
  useLayoutEffect(
    () => setValue("exactCourse", getValues("exactCourse")),
    [chosen, getValues, setValue],
  );
  const hasChoices = exactChoices(chosen ?? "").length > 0;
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

/** With quote lines on the form, they name the course, and a second choice could only contradict them. */
export function CourseChoice({ followsQuote }: { followsQuote: boolean }): ReactNode {
  return (
    <div className="grid gap-5">
      <div hidden={followsQuote} className="grid gap-5 sm:grid-cols-2">
        <SelectField name="courseInterest" label="Course">
          <option value="">Select a course</option>
          <CourseOptions groups={formCourseGroups} />
        </SelectField>
        <ExactCourse />
      </div>
      <TextFields section="course" />
    </div>
  );
}

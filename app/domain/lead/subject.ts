import { keyIn } from "#app/lib/objects.ts";
import { subjects } from "#content/enquiry-form.ts";
import { allCourses } from "#domain/catalogue/catalogue.ts";
/** `undefined` for anything that is neither a listed subject nor a course. */
export function subjectTitle(id: unknown): string | undefined {
  const listed = keyIn(subjects, id);
  return listed ? subjects[listed] : allCourses.find((course) => course.id === id)?.title;
}

export function knownSubject(id: unknown): string | undefined {
  return subjectTitle(id) && String(id);
}

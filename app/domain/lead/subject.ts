import { keyIn } from "#app/lib/objects.ts";
import { subjects } from "#content/subjects.ts";
import { allCourses } from "#domain/catalogue/catalogue.ts";
/** `undefined` for anything that is neither a listed subject nor a course. */
export function subjectTitle(id: unknown): string | undefined {
  const listed = keyIn(subjects, id);
  return listed ? subjects[listed] : allCourses.find((course) => course.id === id)?.title;
}

export function knownSubject(id: unknown): string | undefined {
  return subjectTitle(id) && String(id);
}

export const offerTitles = {
  "free-cpr-instructor": "Free CPR & First Aid Instructor offer",
  "free-lifeguard-instructor": "Free Lifeguard Instructor offer",
  "free-swim-instructor-trainer": "Free Water Safety Swim Instructor Trainer offer",
  "in-house-instructor": "In-House Instructor Program",
  "customer-appreciation": "VIP customer appreciation offer",
  scouting: "Scouting members offer",
};
export type OfferId = keyof typeof offerTitles;

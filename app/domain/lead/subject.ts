import { keyIn } from "#app/lib/objects.ts";
import { subjects } from "#content/subjects.ts";
import type { Catalogue } from "#domain/catalogue/catalogue.ts";

/** `undefined` for anything that is neither a listed subject nor a course. */
export function subjectTitle(catalogue: Catalogue, id: unknown): string | undefined {
  const listed = keyIn(subjects, id);
  return listed ? subjects[listed] : catalogue.courses.find((course) => course.id === id)?.title;
}

export function knownSubject(catalogue: Catalogue, id: unknown): string | undefined {
  return subjectTitle(catalogue, id) && String(id);
}

type Summarized = { subject?: string; formSummary?: string };

/** What a stored lead's summary says under a label. No answer can pose as one, since its later lines are indented. */
export function inSummary({ formSummary }: Summarized, label: string): string | undefined {
  return formSummary?.split(`\n${label}: `)[1]?.split("\n")[0];
}

/** A stored lead's subject in words. Its summary keeps a course's title, so reading it needs no catalogue. */
export function subjectOf(lead: Summarized): string | undefined {
  const listed = keyIn(subjects, lead.subject);
  return listed ? subjects[listed] : inSummary(lead, "Subject");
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

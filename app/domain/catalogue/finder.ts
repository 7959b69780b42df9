import type { Course } from "#content/courses.ts";
import { ageBands, goals, type AgeBand, type Choice, type Goal } from "#content/finder.ts";
import { queryOf, type PageQuery } from "#domain/site/page-query.ts";
import { findCourse, renewalOf } from "./catalogue.ts";

export type FinderAnswers = { goal?: string; age?: string; for?: string; card?: string };

export type FinderQuestion = {
  name: keyof FinderAnswers;
  text: string;
  options: { id: string; label: string }[];
};

export type Recommendation = {
  course: Course;
  reason: string;
  /** A condition that applies at the participant's age. */
  caution: string | null;
  alternatives: Course[];
};

const cardOptions = [
  { id: "new", label: "A new certification" },
  { id: "renewing", label: "Renewing one" },
];

const byId = <T extends { id: string }>(list: T[], id?: string | null): T | undefined =>
  list.find((item) => item.id === id);

/** The valid answers in a URL. Anything else counts as unanswered. */
export function readFinderAnswers(query: URLSearchParams): FinderAnswers {
  const goal = byId(goals, query.get("goal"));
  return {
    goal: goal?.id,
    age: byId(ageBands, query.get("age"))?.id,
    for: goal?.choices.find(({ course }) => course === query.get("for"))?.course,
    card: byId(cardOptions, query.get("card"))?.id,
  };
}

export function finderHref(answers: FinderAnswers): string {
  const query = new URLSearchParams(Object.entries(answers).filter(([, answer]) => answer));
  return `/course-selection${query.size > 0 ? `?${query}` : ""}`;
}

export const finderQuery: PageQuery<FinderAnswers> = {
  read: readFinderAnswers,
  spell: (answers) => queryOf(finderHref(answers)),
};

function couldHold(course: Course | undefined, age: AgeBand): boolean {
  if (!course) return true;
  const oldEnough = age.from >= (course.minAgeWithConsent ?? course.minAge ?? 0);
  return oldEnough && couldHold(findCourse(course.renews ?? course.requires), age);
}

function mayTake(course: Course, age: AgeBand): boolean {
  // No course is known to admit the youngest band, so those with no stated age do not either.
  if (age.from === 0 || age.under > (course.maxAge ?? Infinity) + 1) return false;
  return couldHold({ ...course, minAge: course.enrollAge ?? course.minAge }, age);
}

function openCourses(ids: string[], age: AgeBand): Course[] {
  return ids.flatMap((id) => findCourse(id) ?? []).filter((course) => mayTake(course, age));
}

function openRenewal(course: Course, age: AgeBand): Course | undefined {
  const renewal = renewalOf(course);
  return renewal && mayTake(renewal, age) ? renewal : undefined;
}

const choiceIds = (goal: Goal): string[] => goal.choices.map(({ course }) => course);

function chosen(goal: Goal, answers: FinderAnswers): Choice | undefined {
  return goal.choices.find(({ course }) => course === answers.for) ?? goal.choices[0];
}

/** The questions that matter given the answers so far. One whose answer changes nothing is left out. */
export function finderQuestions(answers: FinderAnswers): FinderQuestion[] {
  const questions: FinderQuestion[] = [
    { name: "goal", text: "What does the participant want to do?", options: goals },
    { name: "age", text: "How old is the participant?", options: ageBands },
  ];
  const [goal, age] = [byId(goals, answers.goal), byId(ageBands, answers.age)];
  if (!goal || !age) return questions;

  const open = openCourses(choiceIds(goal), age);
  if (goal.question && open.length > 0) {
    const options = goal.choices.map(({ course, label }) => ({ id: course, label }));
    questions.push({ name: "for", text: goal.question, options });
  }
  const course = byId(open, chosen(goal, answers)?.course);
  if (course && openRenewal(course, age)) {
    questions.push({ name: "card", text: "Is this new, or a renewal?", options: cardOptions });
  }
  return questions;
}

function ageCaution({ minAge, enrollAge }: Course, age: AgeBand): string | null {
  if (age.from >= 18) return null;
  if (!minAge) return "Please confirm the minimum age for this course with us.";
  if (age.from >= minAge) return "A parent or guardian signs for anyone under 18.";
  return enrollAge
    ? `They can enroll now, with a guardian's consent. The card is issued at ${minAge}.`
    : `Under ${minAge}, this course needs a guardian's written consent.`;
}

function tooYoungFor(course: Course | undefined): string {
  return course?.minAge
    ? `The certification that they want starts at age ${course.minAge}.`
    : "They are too young for the certification that they want.";
}

/** The best course for complete answers, or `null` if none admits the participant. */
export function recommend(answers: FinderAnswers): Recommendation | null {
  const [goal, age] = [byId(goals, answers.goal), byId(ageBands, answers.age)];
  const choice = goal && chosen(goal, answers);
  if (!goal || !age || !choice) return null;

  // Choices are listed so that neighbors are the most alike.
  const ids = choiceIds(goal);
  const distance = (id: string): number => Math.abs(ids.indexOf(id) - ids.indexOf(choice.course));
  const nearestFirst = ids.toSorted((a, b) => distance(a) - distance(b));
  const [best, ...others] = openCourses([...nearestFirst, ...goal.alternatives], age);
  if (!best) return null;

  const isWanted = best.id === choice.course;
  const renewing = isWanted && answers.card === "renewing";
  const fitted = (course: Course): Course => (renewing && openRenewal(course, age)) || course;
  const course = fitted(best);
  return {
    course,
    reason: isWanted
      ? choice.reason
      : `${tooYoungFor(findCourse(choice.course))} This is the closest course to start with.`,
    caution: ageCaution(course, age),
    alternatives: (course === best ? others : [best, ...others.map(fitted)]).slice(0, 3),
  };
}

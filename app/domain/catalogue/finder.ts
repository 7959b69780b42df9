import type { Course } from "#content/courses.ts";
import { ageBands, goals, type AgeBand, type Choice, type Goal } from "#content/finder.ts";
import { teachingRule, training } from "#content/training.ts";
import { queryOf, withQuery, type PageQuery } from "#domain/site/page-query.ts";
import { findCourse, renewalOf, type Catalogue, type Curriculum } from "./catalogue.ts";
import { renewalDeadline, youngestAge } from "./course-facts.ts";

export type FinderAnswers = {
  goal?: string;
  age?: string;
  for?: string;
  card?: string;
  water?: string;
};

export type FinderQuestion = {
  name: keyof FinderAnswers;
  text: string;
  options: { id: string; label: string }[];
};

export type Recommendation = {
  course: Course;
  /** For a course that is taken together with another: that one's id. */
  water?: string;
  /** Set where we must be asked before the participant registers. */
  mustAsk?: true;
  /** A course that may be open to them too, which only we can say. */
  askAbout?: Course;
  reason: string;
  /** A condition that applies to this participant. */
  caution: string | null;
  alternatives: Course[];
};

const cardOptions = [
  { id: "new", label: "A new certification" },
  { id: "renewing", label: "Renewing one that is still valid" },
  { id: "expired", label: `It expired in the last ${training.renewalGraceDays} days` },
  { id: "lapsed", label: "It expired longer ago" },
];

const byId = <T extends { id: string }>(list: T[], id?: string | null): T | undefined =>
  list.find((item) => item.id === id);

/** The courses that this one is taken together with, in the words of the goal's own choices. */
function waterOptions(
  goal: Goal | undefined,
  course: Pick<Course, "combinesWith"> | undefined,
): FinderQuestion["options"] {
  return (goal?.choices ?? []).flatMap(({ course: id, label }) =>
    course?.combinesWith?.[id] ? [{ id, label }] : [],
  );
}

/** The valid answers in a URL. Anything else counts as unanswered. */
export function readFinderAnswers(query: URLSearchParams, catalogue: Catalogue): FinderAnswers {
  const goal = byId(goals, query.get("goal"));
  return {
    goal: goal?.id,
    age: byId(ageBands, query.get("age"))?.id,
    for: goal?.choices.find(({ course }) => course === query.get("for"))?.course,
    card: byId(cardOptions, query.get("card"))?.id,
    water: byId(
      waterOptions(goal, findCourse(catalogue, query.get("for") ?? "")),
      query.get("water"),
    )?.id,
  };
}

export function finderHref(answers: FinderAnswers): string {
  const query = new URLSearchParams(Object.entries(answers).filter(([, answer]) => answer));
  return withQuery("/course-selection", query);
}

export const finderQuery: PageQuery<FinderAnswers> = {
  read: readFinderAnswers,
  write: (answers) => queryOf(finderHref(answers)),
};

/** A course with no published age is open to ask about, but never to a child too young for every course. */
function mayTake(curriculum: Curriculum, course: Course, age: AgeBand): boolean {
  return (
    age.from > 0 &&
    age.under <= (course.maxAge ?? Infinity) + 1 &&
    age.from >= youngestAge(curriculum, course)
  );
}

const isKnownToAdmit = (course: Course, age: AgeBand): boolean =>
  age.from >= 18 || Boolean(course.minAge);

function openCourses(curriculum: Curriculum, ids: string[], age: AgeBand): Course[] {
  return ids
    .flatMap((id) => findCourse(curriculum, id) ?? [])
    .filter((course) => mayTake(curriculum, course, age));
}

function openRenewal(curriculum: Curriculum, course: Course, age: AgeBand): Course | undefined {
  const renewal = renewalOf(curriculum, course);
  return renewal && mayTake(curriculum, renewal, age) ? renewal : undefined;
}

/** Whether this renewal is open to a card in that state. */
function canRenew(renewal: Course | undefined, { card }: FinderAnswers): boolean {
  return (
    !!renewal && (card === "renewing" || (card === "expired" && !renewal.renewAhead?.isRequired))
  );
}

const choiceIds = (goal: Goal): string[] => goal.choices.map(({ course }) => course);

function chosen(goal: Goal, answers: FinderAnswers): Choice | undefined {
  return goal.choices.find(({ course }) => course === answers.for) ?? goal.choices[0];
}

/** The questions that matter given the answers so far. One whose answer changes nothing is left out. */
export function finderQuestions(curriculum: Curriculum, answers: FinderAnswers): FinderQuestion[] {
  const questions: FinderQuestion[] = [
    { name: "goal", text: "What does the participant want to do?", options: goals },
    { name: "age", text: "How old is the participant?", options: ageBands },
  ];
  const [goal, age] = [byId(goals, answers.goal), byId(ageBands, answers.age)];
  if (!goal || !age) return questions;

  const open = openCourses(curriculum, choiceIds(goal), age);
  if (goal.question && open.length > 0) {
    const options = goal.choices.map(({ course, label }) => ({ id: course, label }));
    questions.push({ name: "for", text: goal.question, options });
  }
  const course = byId(open, chosen(goal, answers)?.course);
  if (course && openRenewal(curriculum, course, age)) {
    questions.push({
      name: "card",
      text: "Is this new, or do they have a card already?",
      options: cardOptions,
    });
  }
  const waters = waterOptions(goal, course);
  if (waters.length > 0 && !canRenew(course && openRenewal(curriculum, course, age), answers)) {
    questions.push({ name: "water", text: "What water will they guard there?", options: waters });
  }
  return questions;
}

function ageCaution({ minAge, enrollAge }: Course, age: AgeBand): string | null {
  if (age.from >= 18) return null;
  if (!minAge)
    return "We publish no minimum age for this course, so please ask us before you register.";
  if (age.from >= minAge) return "A parent or guardian signs for anyone under 18.";
  return enrollAge
    ? `They can enroll now, with a guardian's consent. The card is issued at ${minAge}.`
    : `Under ${minAge}, this course needs a guardian's written consent.`;
}

const graceRule = `Some certifications must be renewed within ${training.renewalGraceDays} days after they expire`;

const expiryCautions: Record<string, string | undefined> = {
  renewing: `${graceRule}, so register before the card runs out.`,
  expired: `${graceRule}, so register now, and tell us the expiry date.`,
  lapsed: `${graceRule}. The full course is the sure way back.`,
};

function renewalCaution(renewal: Course, answers: FinderAnswers): string | undefined {
  const { card = "new" } = answers;
  if (card === "new") return undefined;
  const deadline = renewalDeadline(renewal);
  if (renewal.renewAhead?.isRequired)
    return card === "renewing"
      ? `${deadline}. If less time is left, ask us first.`
      : `A renewal must be booked at least ${renewal.renewAhead.days} days before the card expires. The full course is the sure way back.`;
  return [
    deadline && card === "renewing" && `${deadline}.`,
    expiryCautions[card],
    renewal.renewsByTeaching && canRenew(renewal, answers) && `${teachingRule}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

const youthCaution = "This is a youth course: it does not qualify anyone to work as a lifeguard.";

function tooYoungFor(course: Course | undefined): string {
  return course?.minAge
    ? `The certification that they want starts at age ${course.minAge}.`
    : "They are too young for the certification that they want.";
}

/** The best course for complete answers, or `null` if none admits the participant. */
export function recommend(curriculum: Curriculum, answers: FinderAnswers): Recommendation | null {
  const [goal, age] = [byId(goals, answers.goal), byId(ageBands, answers.age)];
  const choice = goal && chosen(goal, answers);
  if (!goal || !age || !choice) return null;

  // Choices are listed so that neighbors are the most alike.
  const ids = choiceIds(goal);
  const distance = (id: string): number => Math.abs(ids.indexOf(id) - ids.indexOf(choice.course));
  const nearestFirst = ids.toSorted((a, b) => distance(a) - distance(b));
  const [best, ...others] = openCourses(curriculum, [...nearestFirst, ...goal.alternatives], age);
  if (!best) return null;

  const isWanted = best.id === choice.course;
  const renewal = isWanted ? openRenewal(curriculum, best, age) : undefined;
  const course = renewal && canRenew(renewal, answers) ? renewal : best;
  const isTooLate = course !== renewal && (answers.card === "expired" || answers.card === "lapsed");
  const fitted = (other: Course): Course => {
    const itsRenewal = course === renewal ? openRenewal(curriculum, other, age) : undefined;
    return itsRenewal && canRenew(itsRenewal, answers) ? itsRenewal : other;
  };
  const counterpart =
    course === renewal ? best : isTooLate && !renewal?.renewAhead?.isRequired && renewal;
  const cautions = [
    renewal && renewalCaution(renewal, answers),
    course.isForYouth && youthCaution,
    ageCaution(course, age),
  ];
  return {
    course,
    water: answers.water,
    askAbout: isTooLate ? renewal : undefined,
    mustAsk: isKnownToAdmit(course, age) ? undefined : true,
    reason: isWanted
      ? choice.reason
      : `${tooYoungFor(findCourse(curriculum, choice.course))} This is the closest course to start with.`,
    caution: cautions.filter(Boolean).join(" ") || null,
    alternatives: [...(counterpart ? [counterpart] : []), ...others.map(fitted)]
      .filter((other) => isKnownToAdmit(other, age))
      .slice(0, 3),
  };
}

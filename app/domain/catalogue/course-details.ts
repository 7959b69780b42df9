import type { Course } from "#content/courses.ts";
import { examRule, skillsRule, teachingRule, training } from "#content/training.ts";
import { findCourse, isRenewal, type Curriculum } from "./catalogue.ts";
import { ageFact, renewalDeadline, swimFact, validityFact, type Fact } from "./course-facts.ts";

const line = (label: string, { value, note }: Fact): string =>
  `${label}: ${value}${note ? `. ${note}` : ""}`;

function prerequisites(curriculum: Curriculum, course: Course): (string | false | undefined)[] {
  const earlier = findCourse(curriculum, course.renews ?? course.requires);
  const ifExpired = course.renewAhead?.isRequired
    ? "If it has expired, take the full course, or ask us"
    : `If it has expired, ask us: some must be renewed within ${training.renewalGraceDays} days`;
  return [
    line("Age", ageFact(course)),
    course.swimTest !== "none" && line("Swim test", swimFact(course)),
    course.requires && `A current ${earlier?.title} certification`,
    isRenewal(course) && `Your ${earlier?.title ?? "earlier"} certification. ${ifExpired}`,
    renewalDeadline(course),
    (course.minAge ?? 0) < 18 && "Under 18: consent from a parent or guardian",
  ];
}

/** The five lists of a course page: the course's own facts, then the rules that all share. */
export function courseDetails(
  curriculum: Curriculum,
  course: Course,
): { title: string; items: string[] }[] {
  const lists = {
    "Course Includes": [
      "A self-paced online home study",
      "An in-person class with an instructor",
      course.practice,
      course.depthFeet && `Training for water up to ${course.depthFeet} ft deep`,
    ],
    "Course Prerequisites": prerequisites(curriculum, course),
    "Course Objectives":
      course.objectives ?? findCourse(curriculum, course.renews)?.objectives ?? [],
    "Certification Requirements": [
      course.renewsByTeaching && `${teachingRule}. Otherwise, meet the requirements below`,
      "Finish the home study before the class",
      skillsRule,
      examRule,
      "Sign and upload the Certification Request Form",
    ],
    "Your Purchase Includes": [
      `The ${course.title} home study, with ${training.daysToFinish} days to finish`,
      "A high-resolution digital card when you pass",
      course.validMonths && `Certification for ${validityFact(course).value}`,
    ],
  };
  return Object.entries(lists).map(([title, items]) => ({
    title,
    items: items.filter((item) => typeof item === "string"),
  }));
}

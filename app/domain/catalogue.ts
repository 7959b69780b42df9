import { courses, type Course } from "#content/courses.ts";

export const allCourses: Course[] = courses;

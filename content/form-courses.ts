export const courseGroups = {
  lifeguard: { title: "Lifeguard Certification Courses", shortTitle: "Lifeguard" },
  swim: {
    title: "Water Safety Swim Instructor Courses",
    shortTitle: "Water Safety Swim Instructor",
  },
  cpr: { title: "CPR & First Aid Courses", shortTitle: "CPR & First Aid" },
  "pool-operator": {
    title: "Certified Pool Operator Course",
    shortTitle: "Certified Pool Operator",
  },
};
export type CourseGroup = keyof typeof courseGroups;

/** The courses that the form offers. The ids are part of the API and the webhook: never rename one. */
export const formCourses = [
  { id: "lifeguard", title: "Lifeguard", group: "lifeguard" },
  { id: "lifeguard_renewal", title: "Lifeguard Renewal / Recertification", group: "lifeguard" },
  { id: "lifeguard_instructor", title: "Lifeguard Instructor", group: "lifeguard" },
  {
    id: "lifeguard_instructor_renewal",
    title: "Lifeguard Instructor Renewal / Recertification",
    group: "lifeguard",
  },
  { id: "lifeguard_instructor_trainer", title: "Lifeguard Instructor Trainer", group: "lifeguard" },
  {
    id: "lifeguard_instructor_trainer_renewal",
    title: "Lifeguard Instructor Trainer Renewal / Recertification",
    group: "lifeguard",
  },
  { id: "basic_water_safety", title: "Basic Water Safety", group: "swim" },
  {
    id: "basic_water_safety_renewal",
    title: "Basic Water Safety Renewal / Recertification",
    group: "swim",
  },
  { id: "water_safety_swim_instructor", title: "Water Safety Swim Instructor", group: "swim" },
  {
    id: "water_safety_swim_instructor_renewal",
    title: "Water Safety Swim Instructor Renewal / Recertification",
    group: "swim",
  },
  {
    id: "water_safety_swim_instructor_trainer",
    title: "Water Safety Swim Instructor Trainer",
    group: "swim",
  },
  {
    id: "water_safety_swim_instructor_trainer_renewal",
    title: "Water Safety Swim Instructor Trainer Renewal / Recertification",
    group: "swim",
  },
  {
    id: "water_safety_swim_instructor_trainer_director",
    title: "Water Safety Swim Instructor Trainer Director",
    group: "swim",
  },
  {
    id: "water_safety_swim_instructor_trainer_director_renewal",
    title: "Water Safety Swim Instructor Trainer Director Renewal / Recertification",
    group: "swim",
  },
  { id: "cpr_first_aid", title: "CPR & First Aid", group: "cpr" },
  { id: "cpr_first_aid_renewal", title: "CPR & First Aid Renewal / Recertification", group: "cpr" },
  { id: "bloodborne_pathogens", title: "Bloodborne Pathogens", group: "cpr" },
  { id: "oxygen_administrator", title: "Oxygen Administrator", group: "cpr" },
  { id: "cpr_first_aid_instructor", title: "CPR & First Aid Instructor", group: "cpr" },
  {
    id: "cpr_first_aid_instructor_renewal",
    title: "CPR & First Aid Instructor Renewal / Recertification",
    group: "cpr",
  },
  { id: "oxygen_administrator_instructor", title: "Oxygen Administrator Instructor", group: "cpr" },
  {
    id: "oxygen_administrator_instructor_renewal",
    title: "Oxygen Administrator Instructor Renewal / Recertification",
    group: "cpr",
  },
  { id: "certified_pool_operator", title: "Certified Pool Operator", group: "pool-operator" },
] as const satisfies readonly { id: string; title: string; group: CourseGroup }[];

export type FormCourseId = (typeof formCourses)[number]["id"];

import type { CategoryId } from "./categories.ts";
import type { FormCourseId } from "./form-courses.ts";
import { juniorAges, lifeguardAges, poolDepths } from "./lifeguard-facts.ts";

type SwimTest = { meters: number; treadMinutes: number; diveFeet?: number };

/** Leave out an age, a swim test or a validity that is not known: pages then say to confirm it. */
export type Course = {
  category: CategoryId;
  /** Ends the page's address. */
  id: string;
  title: string;
  formId: FormCourseId;
  /** A row of prices.ts, which several courses may share. With no row the price is "Contact us". */
  priceId?: string;
  /** In place of `priceId`, for a course that is taken with another: each such course's id, and the pair's row. */
  combinesWith?: Record<string, string>;
  /** For a course that qualifies nobody to work. */
  isForYouth?: true;
  /** Cards show only the first sentence. */
  description: string;
  /** A file in public/, shown in place of the category's picture, on its renewal too. */
  picture?: string;
  /** What the in-person class practices. */
  practice: string;
  /** A renewal without its own has those of the course that it renews. */
  objectives?: string[];
  /** The id of the course that this one renews. */
  renews?: string;
  /** For a renewal that serves every full course of its category. */
  renewsAny?: true;
  /** The id of a certification to hold first. */
  requires?: string;
  /** Whether having taught during the last period can replace the class. */
  renewsByTeaching?: boolean;
  /** How long before the card expires to renew. If that is required, an expired card cannot be renewed. */
  renewAhead?: { days: number; isRequired: boolean };
  minAge?: number;
  maxAge?: number;
  /** Training may start at this age, though the card waits for `minAge`. */
  enrollAge?: number;
  /** From this age up to `minAge`, a guardian's written consent admits a participant. */
  minAgeWithConsent?: number;
  swimTest?: SwimTest | "none";
  /** Either of these puts a course in its category's table of specialties. */
  depthFeet?: number;
  setting?: string;
  /** Home study and class together. */
  totalHours?: number;
  validMonths?: number;
  validityNote?: string;
};

const lifeguardRenewalRules = { minAge: lifeguardAges.card, validMonths: 24 };
const lifeguardRules = { ...lifeguardRenewalRules, enrollAge: lifeguardAges.enroll };

/** A category's card opens its first course. */
export const courses: Course[] = [
  {
    category: "lifeguard",
    id: "lifeguard-shallow-pool",
    title: "Shallow Pool Lifeguard",
    picture: "/pictures/pool.svg",
    formId: "lifeguard",
    priceId: "shallow-pool-lifeguard",
    description:
      "Guard the shallow pools found at hotels, apartments and health clubs. You learn to watch a crowded pool, reach a swimmer quickly and give care on the deck.",
    practice: "Wading rescues and spinal care in shallow water",
    objectives: [
      "Scan a shallow pool and enforce its rules",
      "Recognize a child or non-swimmer in trouble",
      "Make a rescue in standing depth",
    ],
    ...lifeguardRules,
    depthFeet: poolDepths.shallow,
    swimTest: { meters: 100, treadMinutes: 3, diveFeet: 5 },
    totalHours: 24,
  },
  {
    category: "lifeguard",
    id: "lifeguard-swimming-pool",
    title: "Swimming Pool Lifeguard",
    picture: "/pictures/pool.svg",
    formId: "lifeguard",
    priceId: "swimming-pool-lifeguard",
    description:
      "Guard a community, school or club pool with a deep end. You learn to prevent accidents, rescue a swimmer at or below the surface and give care until help arrives.",
    practice: "Rescue tube skills and removing a swimmer from the pool",
    objectives: [
      "Scan lap lanes, open swim and the deep end",
      "Rescue an active or passive swimmer",
      "Carry out a pool's emergency action plan",
    ],
    ...lifeguardRules,
    depthFeet: poolDepths.swimming,
    swimTest: { meters: 300, treadMinutes: 3, diveFeet: 12 },
    totalHours: 24,
  },
  {
    category: "lifeguard",
    id: "lifeguard-deep-pool",
    title: "Deep Pool Lifeguard",
    picture: "/pictures/pool.svg",
    formId: "lifeguard",
    priceId: "deep-pool-lifeguard",
    description:
      "Guard diving wells and competition pools. The course builds the stamina and technique to bring a swimmer up from the bottom of deep water.",
    practice: "Surface dives and spinal care in deep water",
    objectives: [
      "Supervise diving boards and deep water",
      "Recover a submerged swimmer",
      "Work as a team on a deep-water rescue",
    ],
    ...lifeguardRules,
    depthFeet: poolDepths.deep,
    swimTest: { meters: 500, treadMinutes: 5, diveFeet: 20 },
    totalHours: 24,
  },
  {
    category: "lifeguard",
    id: "lifeguard-waterfront",
    title: "Waterfront Lifeguard",
    formId: "lifeguard",
    priceId: "waterfront-lifeguard",
    description:
      "Guard a lake or beach, where you cannot see the bottom. You learn to read changing conditions, cover longer distances and search for a missing swimmer.",
    practice: "Open-water approaches and search drills",
    objectives: [
      "Judge weather, currents and underwater hazards",
      "Supervise swim areas and docks",
      "Lead a search for a missing swimmer",
    ],
    ...lifeguardRules,
    setting: "Lakes and beaches",
    swimTest: { meters: 500, treadMinutes: 5, diveFeet: 20 },
    totalHours: 24,
  },
  {
    category: "lifeguard",
    id: "lifeguard-youth-camp",
    title: "Youth Camp Lifeguard",
    picture: "/pictures/lakeside-camp.svg",
    formId: "lifeguard",
    combinesWith: {
      "lifeguard-shallow-pool": "shallow-pool-lifeguard-youth-camp",
      "lifeguard-swimming-pool": "swimming-pool-lifeguard-youth-camp",
      "lifeguard-deep-pool": "deep-pool-lifeguard-youth-camp",
      "lifeguard-waterfront": "waterfront-lifeguard-youth-camp",
      "lifeguard-water-park": "water-park-lifeguard-youth-camp",
    },
    description:
      "Guard children at a day or overnight camp. Take it together with the pool, waterfront or water park specialty that matches your camp.",
    practice: "Camper swim checks and lost-swimmer drills",
    objectives: [
      "Group campers by swimming ability",
      "Run buddy checks and head counts",
      "Direct counselors in an emergency",
    ],
    ...lifeguardRules,
    setting: "Day and overnight camps",
    swimTest: { meters: 500, treadMinutes: 5, diveFeet: 20 },
    totalHours: 24,
  },
  {
    category: "lifeguard",
    id: "lifeguard-water-park",
    title: "Water Park Lifeguard",
    picture: "/pictures/water-park.svg",
    formId: "lifeguard",
    priceId: "water-park-lifeguard",
    description:
      "Guard slides, wave pools and lazy rivers. You learn to manage crowds and make rescues in moving water.",
    practice: "Rescues in currents, waves and catch pools",
    objectives: [
      "Dispatch riders safely",
      "Scan moving water and crowded attractions",
      "Stop a ride and clear it in an emergency",
    ],
    ...lifeguardRules,
    setting: "Slides and wave pools",
    swimTest: { meters: 500, treadMinutes: 5, diveFeet: 12 },
    totalHours: 24,
  },
  {
    category: "lifeguard",
    id: "lifeguard-all-specialties",
    title: "All Specialties Lifeguard",
    formId: "lifeguard",
    priceId: "all-specialties-lifeguard",
    description:
      "Cover pools, waterfronts, youth camps and water parks with one certification. This is the full lifeguard course, for people who want the widest choice of jobs.",
    practice: "Rescues in shallow, deep, open and moving water",
    objectives: [
      "Adapt your scanning to each kind of facility",
      "Choose the right rescue for the water",
      "Recover a submerged swimmer and give care",
    ],
    ...lifeguardRules,
    setting: "Every setting",
    swimTest: { meters: 500, treadMinutes: 5, diveFeet: 20 },
    totalHours: 27,
  },
  {
    category: "lifeguard",
    id: "junior-lifeguard",
    isForYouth: true,
    title: "Junior Lifeguard",
    picture: "/pictures/pool.svg",
    formId: "lifeguard",
    priceId: "junior-lifeguard",
    description:
      "Give a young swimmer a first taste of lifeguarding. Juniors build water skills and good judgment for the full course later; this one does not qualify them to work as a lifeguard.",
    practice: "Swimming drills and reach-and-throw assists",
    objectives: [
      "Spot unsafe behavior around water",
      "Help a swimmer without taking a risk",
      "Know when and how to call for help",
    ],
    ...juniorAges,
    swimTest: { meters: 100, treadMinutes: 1 },
    validMonths: 24,
  },
  {
    category: "lifeguard",
    id: "lifeguard-renewal",
    renewsAny: true,
    title: "Lifeguard Renewal",
    formId: "lifeguard_renewal",
    priceId: "lifeguard-recert",
    description:
      "Keep your lifeguard certification current. Review the core skills online, then show an instructor that you can still perform them.",
    practice: "A review of core rescues and emergency care",
    objectives: [
      "Sharpen your scanning and victim recognition",
      "Correct habits picked up on the job",
      "Show that your rescue skills are current",
    ],
    ...lifeguardRenewalRules,
    swimTest: { meters: 300, treadMinutes: 2 },
  },
  {
    category: "lifeguard",
    id: "lifeguard-shallow-pool-renewal",
    title: "Shallow Pool Lifeguard Renewal",
    formId: "lifeguard_renewal",
    priceId: "lifeguard-recert",
    description:
      "Renew your card for shallow pools. The review concentrates on young swimmers and rescues in standing depth.",
    practice: "A review of wading rescues and spinal care",
    ...lifeguardRenewalRules,
    renews: "lifeguard-shallow-pool",
    swimTest: { meters: 100, treadMinutes: 2 },
  },
  {
    category: "lifeguard",
    id: "lifeguard-swimming-pool-renewal",
    title: "Swimming Pool Lifeguard Renewal",
    formId: "lifeguard_renewal",
    priceId: "lifeguard-recert",
    description:
      "Renew your card before the next pool season. The review runs from scanning the lanes to a rescue in the deep end.",
    practice: "A review of rescue tube skills",
    ...lifeguardRenewalRules,
    renews: "lifeguard-swimming-pool",
    swimTest: { meters: 200, treadMinutes: 2, diveFeet: 12 },
  },
  {
    category: "lifeguard",
    id: "lifeguard-deep-pool-renewal",
    title: "Deep Pool Lifeguard Renewal",
    formId: "lifeguard_renewal",
    priceId: "lifeguard-recert",
    description:
      "Renew your card for diving wells and competition pools. The review concentrates on the submerged rescues that you rarely get to practice.",
    practice: "A review of surface dives and team rescues",
    ...lifeguardRenewalRules,
    renews: "lifeguard-deep-pool",
    swimTest: { meters: 300, treadMinutes: 3, diveFeet: 15 },
  },
  {
    category: "lifeguard",
    id: "lifeguard-waterfront-renewal",
    title: "Waterfront Lifeguard Renewal",
    formId: "lifeguard_renewal",
    priceId: "lifeguard-recert",
    description:
      "Renew your card for lakes and beaches. The review covers changing conditions, long approaches and searches.",
    practice: "A review of open-water rescues and search drills",
    ...lifeguardRenewalRules,
    renews: "lifeguard-waterfront",
    swimTest: { meters: 350, treadMinutes: 3 },
  },
  {
    category: "lifeguard",
    id: "lifeguard-youth-camp-renewal",
    title: "Youth Camp Lifeguard Renewal",
    formId: "lifeguard_renewal",
    priceId: "lifeguard-recert",
    description:
      "Renew your card before the campers arrive. The review covers the routines that keep every child accounted for.",
    practice: "A review of swim checks and lost-swimmer drills",
    ...lifeguardRenewalRules,
    renews: "lifeguard-youth-camp",
    swimTest: { meters: 300, treadMinutes: 3 },
  },
  {
    category: "lifeguard",
    id: "lifeguard-water-park-renewal",
    title: "Water Park Lifeguard Renewal",
    formId: "lifeguard_renewal",
    priceId: "lifeguard-recert",
    description:
      "Renew your card for slides and wave pools. The review covers rider safety and rescues in moving water.",
    practice: "A review of rescues in currents and catch pools",
    ...lifeguardRenewalRules,
    renews: "lifeguard-water-park",
    swimTest: { meters: 300, treadMinutes: 3 },
  },
  {
    category: "lifeguard",
    id: "lifeguard-all-specialties-renewal",
    title: "All Specialties Lifeguard Renewal",
    formId: "lifeguard_renewal",
    priceId: "lifeguard-recert",
    description:
      "Renew every lifeguard specialty at once. The review revisits pools, waterfronts, youth camps and water parks.",
    practice: "A review of rescues in each kind of water",
    ...lifeguardRenewalRules,
    renews: "lifeguard-all-specialties",
    swimTest: { meters: 400, treadMinutes: 4 },
  },
  {
    category: "lifeguard-instructor",
    id: "lifeguard-instructor",
    title: "Lifeguard Instructor",
    formId: "lifeguard_instructor",
    priceId: "lifeguard-instructor",
    description:
      "Teach and certify lifeguards, for your employer or on your own. You learn to demonstrate each rescue, coach it and judge it fairly.",
    practice: "Practice teaching in the classroom and the water",
    objectives: [
      "Plan and run a lifeguard class safely",
      "Evaluate rescue skills and correct errors",
      "Proctor the exam and sign certification requests",
    ],
    minAge: 18,
    validMonths: 24,
  },
  {
    category: "lifeguard-instructor",
    id: "lifeguard-instructor-recert",
    title: "Lifeguard Instructor Recertification",
    formId: "lifeguard_instructor_renewal",
    priceId: "lifeguard-instructor-recert",
    description:
      "Keep your authority to certify lifeguards. Instructors who have been teaching can renew on that record.",
    practice: "A review of teaching and evaluating rescues",
    renews: "lifeguard-instructor",
    minAge: 18,
    validMonths: 24,
    renewsByTeaching: true,
  },
  {
    category: "lifeguard-instructor",
    id: "lifeguard-instructor-trainer",
    title: "Lifeguard Instructor Trainer",
    formId: "lifeguard_instructor_trainer",
    priceId: "lifeguard-instructor-trainer",
    description:
      "Train and certify lifeguard instructors. This is the next step for an instructor who leads a team or serves several facilities.",
    practice: "Observing and coaching instructor candidates",
    objectives: [
      "Run a lifeguard instructor course",
      "Give useful feedback on practice teaching",
      "Hold every instructor to one standard",
    ],
    requires: "lifeguard-instructor",
    minAge: 18,
    swimTest: { meters: 500, treadMinutes: 5, diveFeet: 20 },
    validMonths: 24,
  },
  {
    category: "lifeguard-instructor",
    id: "lifeguard-instructor-trainer-recert",
    title: "Lifeguard Instructor Trainer Recertification",
    formId: "lifeguard_instructor_trainer_renewal",
    priceId: "lifeguard-instructor-trainer-recert",
    description:
      "Keep your authority to certify lifeguard instructors. The review covers how you prepare and assess new teachers.",
    practice: "A review of evaluating instructor candidates",
    renews: "lifeguard-instructor-trainer",
    minAge: 18,
    validMonths: 24,
    renewsByTeaching: true,
  },
  {
    category: "swim-instructor",
    id: "basic-water-safety",
    title: "Basic Water Safety",
    formId: "basic_water_safety",
    priceId: "basic-water-safety",
    description:
      "Learn to prevent drowning and respond safely when someone is in trouble. It suits families, camp counselors and childcare staff who are not lifeguards.",
    practice: "Life jacket use and reach-and-throw assists",
    objectives: [
      "Recognize hazards in and around water",
      "Supervise children near water",
      "Help a swimmer without taking a risk",
    ],
    minAge: 10,
    validMonths: 12,
  },
  {
    category: "swim-instructor",
    id: "basic-water-safety-recert",
    title: "Basic Water Safety Recertification",
    formId: "basic_water_safety_renewal",
    priceId: "basic-water-safety-recert",
    description:
      "Refresh your water safety skills for another year. The review covers prevention, supervision and safe assists.",
    practice: "A review of reach-and-throw assists",
    renews: "basic-water-safety",
    minAge: 10,
    validMonths: 12,
    renewAhead: { days: 30, isRequired: true },
  },
  {
    category: "swim-instructor",
    id: "water-safety-swim-instructor",
    title: "Water Safety Swim Instructor",
    formId: "water_safety_swim_instructor",
    priceId: "swim-instructor",
    description:
      "Teach children and adults to swim. You learn to take a beginner from a first float to confident strokes, with water safety in every lesson.",
    practice: "Practice lessons and stroke correction",
    objectives: [
      "Plan lessons for each age and ability",
      "Break a stroke into steps that a beginner can follow",
      "Keep a class safe in the water",
    ],
    minAge: 16,
    validMonths: 24,
  },
  {
    category: "swim-instructor",
    id: "water-safety-swim-instructor-recert",
    title: "Water Safety Swim Instructor Recertification",
    formId: "water_safety_swim_instructor_renewal",
    priceId: "swim-instructor-recert",
    description:
      "Keep teaching swim lessons with a current card. The review covers lesson planning, strokes and class safety.",
    practice: "A review of teaching progressions",
    renews: "water-safety-swim-instructor",
    minAge: 16,
    validMonths: 24,
    renewsByTeaching: true,
  },
  {
    category: "swim-instructor-trainer",
    id: "water-safety-swim-instructor-trainer",
    title: "Water Safety Swim Instructor Trainer",
    formId: "water_safety_swim_instructor_trainer",
    priceId: "swim-instructor-trainer",
    description:
      "Train and certify swim instructors. A swim school with its own trainer can prepare new teachers as it hires them.",
    practice: "Observing and coaching practice lessons",
    objectives: [
      "Run a swim instructor course",
      "Assess lesson plans and teaching in the water",
      "Mentor new instructors",
    ],
    requires: "water-safety-swim-instructor",
    validMonths: 24,
  },
  {
    category: "swim-instructor-trainer",
    id: "water-safety-swim-instructor-trainer-recert",
    title: "Water Safety Swim Instructor Trainer Recertification",
    formId: "water_safety_swim_instructor_trainer_renewal",
    priceId: "swim-instructor-trainer-recert",
    description:
      "Keep your authority to certify swim instructors. The review covers how you coach and assess new teachers.",
    practice: "A review of evaluating practice lessons",
    renews: "water-safety-swim-instructor-trainer",
    validMonths: 24,
    renewsByTeaching: true,
  },
  {
    category: "swim-instructor-trainer",
    id: "water-safety-swim-instructor-trainer-director",
    title: "Water Safety Swim Instructor Trainer Director",
    formId: "water_safety_swim_instructor_trainer_director",
    priceId: "swim-trainer-director",
    description:
      "Certify swim instructor trainers and oversee their work. This is the top of the swim teaching ladder, for people who run a whole program.",
    practice: "Evaluating trainer candidates as they teach",
    objectives: [
      "Run an instructor trainer course",
      "Keep teaching consistent across a program",
      "Review trainers and their records",
    ],
    requires: "water-safety-swim-instructor-trainer",
    validMonths: 24,
  },
  {
    category: "swim-instructor-trainer",
    id: "water-safety-swim-instructor-trainer-director-recert",
    title: "Water Safety Swim Instructor Trainer Director Recertification",
    formId: "water_safety_swim_instructor_trainer_director_renewal",
    priceId: "swim-trainer-director-recert",
    description:
      "Keep your authority to certify swim instructor trainers. The review covers program oversight and trainer evaluation.",
    practice: "A review of evaluating trainer candidates",
    renews: "water-safety-swim-instructor-trainer-director",
    validMonths: 24,
    renewsByTeaching: true,
    renewAhead: { days: 30, isRequired: false },
  },
  {
    category: "cpr",
    id: "cpr-first-aid",
    title: "CPR & First Aid",
    formId: "cpr_first_aid",
    priceId: "bls-cpr-first-aid",
    description:
      "Respond to cardiac arrest, choking and injury in adults, children and infants. CPR/BLS takes 6 hours and first aid 4, and either can be taken alone.",
    practice: "Compressions, breaths, AED use and bandaging",
    objectives: [
      "Give CPR and use an AED",
      "Clear a blocked airway",
      "Care for bleeding, burns and sudden illness",
    ],
    swimTest: "none",
    totalHours: 10,
    validMonths: 24,
  },
  {
    category: "cpr",
    id: "cpr-first-aid-recert",
    title: "CPR & First Aid Recertification",
    formId: "cpr_first_aid_renewal",
    priceId: "bls-cpr-first-aid-recert",
    description:
      "Renew your CPR and first aid card. Skills fade when they go unused, so the review puts your hands back on the manikin.",
    practice: "A review of CPR, AED use and first aid",
    renews: "cpr-first-aid",
    swimTest: "none",
    validMonths: 24,
  },
  {
    category: "cpr",
    id: "bloodborne-pathogens",
    title: "Bloodborne Pathogens",
    formId: "bloodborne_pathogens",
    priceId: "bloodborne-pathogens",
    description:
      "Protect yourself when your job may expose you to blood. Some industries require this training every year.",
    practice: "Glove removal and spill cleanup",
    objectives: [
      "Explain how bloodborne infections spread",
      "Use protective equipment correctly",
      "Respond to an exposure and report it",
    ],
    swimTest: "none",
    validityNote: "Required yearly in some industries",
  },
  {
    category: "cpr",
    id: "oxygen-administrator",
    title: "Oxygen Administrator",
    formId: "oxygen_administrator",
    priceId: "oxygen-administrator",
    description:
      "Give emergency oxygen to someone who is struggling to breathe. It is a natural addition to CPR for lifeguards and workplace responders.",
    practice: "Assembling a cylinder, regulator and mask",
    objectives: [
      "Recognize when oxygen is needed",
      "Choose a delivery device and flow rate",
      "Handle and store oxygen safely",
    ],
    swimTest: "none",
    minAge: 18,
    minAgeWithConsent: 10,
  },
  {
    category: "cpr-instructor",
    id: "cpr-first-aid-instructor",
    title: "CPR & First Aid Instructor",
    formId: "cpr_first_aid_instructor",
    priceId: "cpr-first-aid-instructor",
    description:
      "Teach and certify others in CPR and first aid. Train your own coworkers, or run classes in your community.",
    practice: "Practice teaching with manikins and AED trainers",
    objectives: [
      "Lead a CPR and first aid class",
      "Evaluate skills and correct errors",
      "Proctor the exam and sign certification requests",
    ],
    swimTest: "none",
    minAge: 18,
    validMonths: 24,
  },
  {
    category: "cpr-instructor",
    id: "cpr-first-aid-instructor-recert",
    title: "CPR & First Aid Instructor Recertification",
    formId: "cpr_first_aid_instructor_renewal",
    priceId: "cpr-first-aid-instructor-recert",
    description:
      "Keep your authority to certify in CPR and first aid. Instructors who have been teaching can renew on that record.",
    practice: "A review of teaching and evaluating CPR",
    renews: "cpr-first-aid-instructor",
    swimTest: "none",
    minAge: 18,
    validMonths: 24,
    renewsByTeaching: true,
  },
  {
    category: "cpr-instructor",
    id: "oxygen-administrator-instructor",
    title: "Oxygen Administrator Instructor",
    formId: "oxygen_administrator_instructor",
    priceId: "oxygen-administrator-instructor",
    description:
      "Teach and certify others to give emergency oxygen. You learn to make unfamiliar equipment feel routine for your students.",
    practice: "Practice teaching with oxygen equipment",
    objectives: [
      "Demonstrate setup and delivery",
      "Supervise students handling cylinders",
      "Evaluate skills and correct errors",
    ],
    requires: "oxygen-administrator",
    swimTest: "none",
    minAge: 18,
    validMonths: 12,
  },
  {
    category: "cpr-instructor",
    id: "oxygen-administrator-instructor-recert",
    title: "Oxygen Administrator Instructor Recertification",
    formId: "oxygen_administrator_instructor_renewal",
    priceId: "oxygen-administrator-instructor-recert",
    description:
      "Keep teaching emergency oxygen for another year. Instructors who have been teaching can renew on that record.",
    practice: "A review of teaching with oxygen equipment",
    renews: "oxygen-administrator-instructor",
    swimTest: "none",
    minAge: 18,
    validMonths: 12,
    renewsByTeaching: true,
  },
  {
    category: "pool-operator",
    id: "certified-pool-operator",
    title: "Certified Pool Operator",
    formId: "certified_pool_operator",
    priceId: "certified-pool-operator",
    description:
      "Run a pool or spa that is clean, balanced and safe. The course is for maintenance staff, property managers and anyone who answers for the water.",
    practice: "Water testing and dosing calculations",
    objectives: [
      "Test and balance pool water",
      "Maintain circulation and filtration",
      "Handle chemicals safely and keep records",
    ],
    swimTest: "none",
  },
];

/** A course to recommend, by its id, with the answer that leads to it and the reason given. */
export type Choice = { course: string; label: string; reason: string };

export type Goal = {
  id: string;
  label: string;
  /** Asked when there is more than one choice. */
  question?: string;
  choices: Choice[];
  /** Course ids to offer as well, or instead when the participant is too young. Best first. */
  alternatives: string[];
};

export const goals: Goal[] = [
  {
    id: "lifeguard",
    label: "Be a lifeguard",
    question: "Where will they work?",
    choices: [
      {
        course: "lifeguard-shallow-pool",
        label: "A shallow pool",
        reason: "It covers pools without a deep end.",
      },
      {
        course: "lifeguard-swimming-pool",
        label: "A pool with a deep end",
        reason: "It covers a pool from the shallows to the deep end.",
      },
      {
        course: "lifeguard-deep-pool",
        label: "A diving well",
        reason: "It covers the deepest pools.",
      },
      {
        course: "lifeguard-waterfront",
        label: "A lake or beach",
        reason: "It is the specialty for open water.",
      },
      {
        course: "lifeguard-youth-camp",
        label: "A youth camp",
        reason: "It adds the routines that camps rely on.",
      },
      {
        course: "lifeguard-water-park",
        label: "A water park",
        reason: "It is the specialty for moving water.",
      },
      {
        course: "lifeguard-all-specialties",
        label: "Several places, or not sure yet",
        reason: "It keeps every kind of lifeguard job open.",
      },
    ],
    alternatives: ["junior-lifeguard", "basic-water-safety"],
  },
  {
    id: "water-safety",
    label: "Be safer around water",
    choices: [
      {
        course: "basic-water-safety",
        label: "Water safety",
        reason: "It teaches prevention and safe assists.",
      },
    ],
    alternatives: ["junior-lifeguard", "cpr-first-aid"],
  },
  {
    id: "emergency-care",
    label: "Learn CPR or emergency care",
    question: "Which skill do they need?",
    choices: [
      {
        course: "cpr-first-aid",
        label: "CPR and first aid",
        reason: "It covers both skills in one course.",
      },
      {
        course: "bloodborne-pathogens",
        label: "Working safely around blood",
        reason: "It is for jobs with a risk of exposure.",
      },
      {
        course: "oxygen-administrator",
        label: "Giving emergency oxygen",
        reason: "It teaches the equipment and when to use it.",
      },
    ],
    alternatives: ["basic-water-safety"],
  },
  {
    id: "teach-swimming",
    label: "Teach swimming",
    question: "Who will they teach?",
    choices: [
      {
        course: "water-safety-swim-instructor",
        label: "People learning to swim",
        reason: "It qualifies them to give lessons.",
      },
      {
        course: "water-safety-swim-instructor-trainer",
        label: "Swim instructors",
        reason: "Trainers certify instructors.",
      },
      {
        course: "water-safety-swim-instructor-trainer-director",
        label: "Instructor trainers",
        reason: "Directors certify trainers.",
      },
    ],
    alternatives: ["basic-water-safety", "junior-lifeguard"],
  },
  {
    id: "teach-lifeguards",
    label: "Teach lifeguarding",
    question: "Who will they teach?",
    choices: [
      {
        course: "lifeguard-instructor",
        label: "Lifeguards",
        reason: "Instructors certify lifeguards.",
      },
      {
        course: "lifeguard-instructor-trainer",
        label: "Lifeguard instructors",
        reason: "Trainers certify instructors.",
      },
    ],
    alternatives: ["lifeguard-swimming-pool", "water-safety-swim-instructor", "junior-lifeguard"],
  },
  {
    id: "teach-emergency-care",
    label: "Teach CPR or emergency care",
    question: "What will they teach?",
    choices: [
      {
        course: "cpr-first-aid-instructor",
        label: "CPR and first aid",
        reason: "It qualifies them to certify in both.",
      },
      {
        course: "oxygen-administrator-instructor",
        label: "Emergency oxygen",
        reason: "It qualifies them to certify oxygen administrators.",
      },
    ],
    alternatives: ["cpr-first-aid", "oxygen-administrator"],
  },
  {
    id: "operate-pool",
    label: "Operate a pool",
    choices: [
      {
        course: "certified-pool-operator",
        label: "Pool operation",
        reason: "It covers the water and the equipment.",
      },
    ],
    alternatives: ["cpr-first-aid", "basic-water-safety"],
  },
];

export type AgeBand = { id: string; label: string; from: number; under: number };

/** A course is offered only if it admits everyone in the band. */
export const ageBands: AgeBand[] = [
  { id: "under-10", label: "Under 10", from: 0, under: 10 },
  { id: "10-14", label: "10 to 14, not yet 14½", from: 10, under: 14.5 },
  { id: "nearly-15", label: "14½, not yet 15", from: 14.5, under: 15 },
  { id: "15", label: "15", from: 15, under: 16 },
  { id: "16-17", label: "16 or 17", from: 16, under: 18 },
  { id: "adult", label: "18 or older", from: 18, under: Infinity },
];

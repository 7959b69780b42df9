export type Category = {
  id: string;
  /** The page's title is this followed by "Certification Courses". */
  name: string;
  summary: string;
  /** A file in public/. A photograph of about 1200 by 750 pixels can take its place. */
  picture: string;
  /** The "Why Choose" list. Without one, the page has neither that list nor the questions. */
  reasons?: string[];
};

export const categories = [
  {
    id: "lifeguard",
    name: "Lifeguard",
    summary:
      "Train for the water you will guard: a shallow pool, a diving well, a lake or a water park.",
    picture: "/pictures/lifeguard.svg",
    reasons: [
      "Specialties by depth and setting, so your swim test fits your job",
      "A renewal course for every specialty",
      "A junior course for swimmers too young to guard",
    ],
  },
  {
    id: "lifeguard-instructor",
    name: "Lifeguard Instructor",
    summary: "Teach and certify lifeguards, then go on to train the instructors themselves.",
    picture: "/pictures/lifeguard-instructor.svg",
    reasons: [
      "Certify your own staff, at your own pool",
      "Student tickets that never expire unused, most of them cheaper in bulk",
      "A clear step up from instructor to instructor trainer",
    ],
  },
  {
    id: "swim-instructor",
    name: "Water Safety Swim Instructor",
    summary: "Learn to stay safe around water, or teach other people to swim.",
    picture: "/pictures/swim-instructor.svg",
  },
  {
    id: "swim-instructor-trainer",
    name: "Water Safety Swim Instructor Trainer",
    summary: "Build a teaching team: certify swim instructors, and then their trainers.",
    picture: "/pictures/swim-instructor-trainer.svg",
    reasons: [
      "Certify new swim instructors as you hire them",
      "One teaching standard across every class you run",
      "A director level for programs with several trainers",
    ],
  },
  {
    id: "cpr",
    name: "CPR & First Aid",
    summary: "Know what to do in the minutes before the ambulance arrives.",
    picture: "/pictures/cpr.svg",
  },
  {
    id: "cpr-instructor",
    name: "CPR & First Aid Instructor",
    summary: "Teach CPR, first aid or emergency oxygen, at work or on your own.",
    picture: "/pictures/cpr-instructor.svg",
  },
  {
    id: "pool-operator",
    name: "Certified Pool Operator",
    summary: "Keep a pool clear, balanced and safe to open every morning.",
    picture: "/pictures/pool-operator.svg",
    reasons: [
      "Water chemistry, equipment and record keeping in one course",
      "Made for maintenance staff and property managers",
    ],
  },
] as const satisfies readonly Category[];

export type CategoryId = (typeof categories)[number]["id"];

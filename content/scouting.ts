export const scouting = {
  title: "Exclusive Offers for Scouting Members",
  lead: "Certify one Scout or a whole waterfront staff. Tell us that you are a member, and we will give you the current offer for your courses.",
  courses: [
    "lifeguard-waterfront",
    "lifeguard-youth-camp",
    "junior-lifeguard",
    "basic-water-safety",
    "cpr-first-aid",
    "lifeguard-instructor",
  ],
  steps: [
    {
      title: "Tell us about your group",
      text: "Name your troop or camp, the courses you need, and how many people.",
    },
    { title: "Hear your offer", text: "We reply with the member offer before you pay anything." },
    {
      title: "Train and certify",
      text: "Everyone studies online, then meets an instructor for the skills class.",
    },
  ],
};

import { claims } from "./claims.ts";

export const organizationsServed = [
  "Youth camps",
  "Swim schools",
  "Childcare centers",
  "Schools",
  "Property managers",
  "Resorts",
  "YMCAs",
  "Scouting groups",
  "Swimming organizations",
  "The military",
  "Peacekeeping forces",
];

export const employerBenefits = [
  {
    title: "Lowest price guarantee",
    text: "Find the same public course for less, to nationally recognized standards, and we beat that price.",
  },
  {
    title: `Costs cut by up to ${claims.savings.inHouseUpTo}`,
    text: "Make one employee an instructor and certify the rest in-house. Savings depend on the course and quantity.",
  },
  {
    title: "A free replacement instructor",
    text: "If your instructor leaves the following year, we certify their replacement at no charge.",
  },
  {
    title: "Unused tickets never expire",
    text: "Buy course tickets at a group rate now and assign them as you hire.",
  },
  {
    title: "No ticket lost to a failed attempt",
    text: "If a candidate does not pass, the ticket goes to someone else.",
  },
  {
    title: "Help when you have a question",
    text: "Customer service answers from {hours}.",
  },
];

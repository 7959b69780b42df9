import { employerBenefits } from "./about.ts";
import { chatHours } from "./business.ts";
import { claims } from "./claims.ts";
import { lifeguardAges } from "./lifeguard-facts.ts";
import { paymentMethods } from "./payment-methods.ts";
import { classFeeNote, examRule, promise, skillsRule, training } from "./training.ts";

export type Question = { question: string; answer: string; points?: string[]; steps?: string[] };

export const faq: { topic: string; questions: Question[] }[] = [
  {
    topic: "Getting Certified",
    questions: [
      {
        question: "Where is my certification recognized?",
        answer: `In all ${claims.states} states, the US territories and ${claims.countries} countries. Basic Water Safety is recognized in ${claims.basicWaterSafetyCountries} countries.`,
      },
      {
        question: "How do I get certified?",
        answer: "Every course follows the same path.",
        steps: [
          "Register and pay for the home study.",
          "Log in with the details that we e-mail you, and finish the home study.",
          "Schedule your instructor-led class, and pay your local instructor directly.",
          "Attend the class and pass.",
          "Sign the Certification Request Form and upload it.",
          `Receive your digital card by e-mail, usually within ${claims.daysToCard} days.`,
        ],
      },
      {
        question: "How old do I have to be to become a lifeguard?",
        answer: `You can enroll at ${lifeguardAges.enroll}, and your card is issued once you are ${lifeguardAges.card}. A ${lifeguardAges.card}-year-old must work alongside someone who is at least ${lifeguardAges.workAlone}. Under 18, a parent or guardian signs your Certification Request Form. For another course, see its page, or ask us if it gives no age.`,
      },
      {
        question: "How long does it take?",
        answer: `As little as ${claims.daysToCertify} days: one online and one in person. The home study takes under ${training.homeStudyHours} hours, and you can spread it over ${training.daysToFinish} days. ${promise.cardNote}`,
      },
      {
        question: "What do I need to do to pass?",
        answer: "There are four requirements.",
        points: [
          "Finish the home study before you request a class; its timed exam cannot be paused",
          skillsRule,
          examRule,
          "Sign the Certification Request Form with your instructor",
        ],
      },
      {
        question: "How long is my card valid?",
        answer: `Most are valid for two years. See the course's page, or ask us if it gives no term. Some courses must be renewed within ${training.renewalGraceDays} days after they expire, so register before your card runs out.`,
      },
    ],
  },
  {
    topic: "Paying and Groups",
    questions: [
      {
        question: "What does the price cover?",
        answer: `The individual price buys your home study. ${classFeeNote} Onsite group training is all-inclusive: home study, class, materials, exams and cards.`,
      },
      { question: "How can I pay?", answer: "We accept:", points: paymentMethods },
      {
        question: "What do you offer employers?",
        answer: "We can train your staff onsite, or make one of them an instructor.",
        points: employerBenefits.map(({ title, text }) => `${title}. ${text}`),
      },
    ],
  },
  {
    topic: "Getting Help",
    questions: [
      {
        question: "When can I reach you?",
        answer: `Our phone team answers from {hours}. Our chat team is available ${chatHours}.`,
      },
      {
        question: "What can technical support help with?",
        answer:
          "Trouble with logging in or using the online course. Prices, classes and orders are handled by sales and customer service instead: reach them through the contact form.",
      },
    ],
  },
];

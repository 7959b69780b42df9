import { expect, test } from "vitest";
import { catalogue } from "#scripts/lib/starting-catalogue.ts";
import { completeAnswers, valueOf } from "./lead.ts";
import { orderOf, storedOrder } from "./order.ts";
import { answersSchemaOf } from "./schema.ts";

const person = {
  firstName: "Pat",
  lastName: "Rivera",
  email: "pat@example.com",
  city: "Austin",
  state: "TX",
  country: "USA",
  companyName: "Example Camp",
  certificationDate: "2027-06-01",
};
const individual = { formType: "individual" };
const group = {
  formType: "employer",
  trainingMethod: "instructor_to_you",
  pricingMethod: "lowest_price",
};

const stored = (answers) =>
  completeAnswers(catalogue, answersSchemaOf(catalogue).parse({ ...person, ...answers }));

const fieldsOfOrder = [
  "courseInterest",
  "exactCourse",
  "pricingMethod",
  "priceCents",
  "courseInfo",
  "exactCourseTitle",
  "employerCoursesData",
  "quote",
  "quoteLines",
  "quoteInstructor",
];

// Receivers of the webhook and callers of the API depend on these fields.
const orders = [
  [
    "a question, even with an offer",
    { formType: "contact", offer: "free-cpr-instructor" },
    {},
    null,
  ],
  [
    "one person, whose course has many prices",
    { ...individual, courseInterest: "lifeguard" },
    {
      courseInterest: "lifeguard",
      courseInfo: { courseId: "lifeguard", courseTitle: "Lifeguard" },
    },
    null,
  ],
  [
    "one person, whose course has one price",
    { ...individual, courseInterest: "lifeguard_renewal" },
    {
      courseInterest: "lifeguard_renewal",
      priceCents: 19900,
      courseInfo: {
        courseId: "lifeguard_renewal",
        courseTitle: "Lifeguard Renewal / Recertification",
      },
    },
    19900,
  ],
  [
    "one person's exact course",
    { ...individual, courseInterest: "lifeguard", exactCourse: "waterfront-lifeguard" },
    {
      courseInterest: "lifeguard",
      exactCourse: "lifeguard-waterfront",
      priceCents: 47900,
      courseInfo: { courseId: "lifeguard", courseTitle: "Lifeguard" },
      exactCourseTitle: "Waterfront Lifeguard",
    },
    47900,
  ],
  [
    "one person's free course",
    { ...individual, courseInterest: "cpr_first_aid_instructor", offer: "free-cpr-instructor" },
    {
      courseInterest: "cpr_first_aid_instructor",
      priceCents: 14990,
      courseInfo: {
        courseId: "cpr_first_aid_instructor",
        courseTitle: "CPR & First Aid Instructor",
      },
      quote: {
        route: "individual",
        lines: [
          {
            rowId: "cpr-first-aid-instructor",
            name: "CPR and First Aid Instructor",
            quantity: 1,
            unitCents: 0,
            totalCents: 0,
          },
        ],
        totalCents: 14990,
        offer: {
          rowId: "cpr-first-aid-instructor",
          ticketCents: 1499,
          prepaidTickets: 10,
          totalCents: 14990,
        },
      },
    },
    14990,
  ],
  [
    "one person with lines",
    {
      ...individual,
      courseInterest: "cpr_first_aid",
      exactCourse: "bls-cpr",
      quoteLines: { "bls-cpr": 2 },
    },
    {
      courseInterest: "cpr_first_aid",
      exactCourse: "bls-cpr",
      priceCents: 9900,
      courseInfo: { courseId: "cpr_first_aid", courseTitle: "CPR & First Aid" },
      exactCourseTitle: "BLS CPR",
      quote: {
        route: "individual",
        lines: [
          { rowId: "bls-cpr", name: "BLS CPR", quantity: 2, unitCents: 9900, totalCents: 19800 },
        ],
        totalCents: 19800,
      },
    },
    19800,
  ],
  ["a group with no courses", { ...group }, { pricingMethod: "lowest_price" }, null],
  [
    "a group's head counts",
    { ...group, courseQuantities: { lifeguard: 4, lifeguard_renewal: 2 } },
    {
      pricingMethod: "lowest_price",
      employerCoursesData: [
        { courseId: "lifeguard", courseTitle: "Lifeguard", quantity: 4 },
        {
          courseId: "lifeguard_renewal",
          courseTitle: "Lifeguard Renewal / Recertification",
          quantity: 2,
        },
      ],
    },
    null,
  ],
  [
    "a group's lines and head counts",
    {
      ...group,
      courseQuantities: { lifeguard: 4, lifeguard_renewal: 2 },
      quoteLines: { "bls-cpr": 5 },
    },
    {
      pricingMethod: "lowest_price",
      employerCoursesData: [
        { courseId: "lifeguard", courseTitle: "Lifeguard", quantity: 4 },
        {
          courseId: "lifeguard_renewal",
          courseTitle: "Lifeguard Renewal / Recertification",
          quantity: 2,
        },
        { courseId: "cpr_first_aid", courseTitle: "CPR & First Aid", quantity: 5 },
      ],
      quote: {
        route: "onsite",
        lines: [
          {
            rowId: "lifeguard-recert",
            name: "Lifeguard Recertification",
            quantity: 2,
            unitCents: 19900,
            totalCents: 39800,
          },
          { rowId: "bls-cpr", name: "BLS CPR", quantity: 5, unitCents: 8900, totalCents: 44500 },
        ],
        totalCents: 84300,
        unpriced: [{ courseId: "lifeguard", courseTitle: "Lifeguard", quantity: 4 }],
      },
    },
    84300,
  ],
  [
    "a line with the other training method's price",
    {
      ...group,
      pricingMethod: "published_staff_instructor",
      quoteLines: { "certified-pool-operator": 1 },
    },
    {
      pricingMethod: "published_instructor_to_you",
      employerCoursesData: [
        {
          courseId: "certified_pool_operator",
          courseTitle: "Certified Pool Operator",
          quantity: 1,
        },
      ],
      quote: {
        route: "onsite",
        lines: [
          {
            rowId: "certified-pool-operator",
            name: "Certified Pool Operator",
            quantity: 1,
            unitCents: 36500,
            totalCents: 36500,
          },
        ],
        totalCents: 36500,
      },
    },
    36500,
  ],
  [
    "tickets with a free instructor",
    {
      ...group,
      trainingMethod: "staff_instructor",
      offer: "free-lifeguard-instructor",
      quoteLines: { "waterfront-lifeguard": 10 },
      quoteInstructor: "lifeguard-instructor",
    },
    {
      pricingMethod: "lowest_price",
      employerCoursesData: [{ courseId: "lifeguard", courseTitle: "Lifeguard", quantity: 10 }],
      quote: {
        route: "tickets",
        lines: [
          {
            rowId: "waterfront-lifeguard",
            name: "Waterfront Lifeguard",
            quantity: 10,
            unitCents: 9999,
            totalCents: 99990,
          },
        ],
        instructor: { rowId: "lifeguard-instructor", name: "Lifeguard Instructor", totalCents: 0 },
        totalCents: 159985,
        offer: {
          rowId: "lifeguard-instructor",
          ticketCents: 11999,
          prepaidTickets: 5,
          totalCents: 59995,
        },
      },
    },
    159985,
  ],
];

test.each(orders)("the public fields and the value of %s", (_, answers, fields, cents) => {
  const lead = stored(answers);
  const written = Object.entries(lead).filter(([name]) => fieldsOfOrder.includes(name));
  expect(JSON.stringify(Object.fromEntries(written), null, 1)).toBe(
    JSON.stringify(fields, null, 1),
  );
  expect(valueOf(lead)).toBe(cents);
});

test.each(orders.slice(1))("the order read from %s is written the same again", (_, answers) => {
  const lead = stored(answers);
  expect({ ...lead, ...storedOrder(catalogue, orderOf(lead)) }).toEqual(lead);
});

test("only a group has `courseQuantities`, which gives every course's count as text", () => {
  const counts = { courseQuantities: { lifeguard: 4 }, quoteLines: { "bls-cpr": 5 } };
  expect(stored({ ...group, ...counts }).courseQuantities).toEqual({
    ...Object.fromEntries(catalogue.formCourses.map(({ id }) => [id, "0"])),
    lifeguard: "4",
    cpr_first_aid: "5",
  });
  expect(
    stored({ ...individual, ...counts, courseInterest: "lifeguard" }).courseQuantities,
  ).toBeUndefined();
});

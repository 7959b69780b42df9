import { expect, test } from "vitest";
import { catalogue } from "#scripts/lib/starting-catalogue.ts";
import { answersOf, withEdit } from "./edit.ts";
import { valueOf } from "./lead.ts";

const leadWith = (answers) =>
  withEdit(catalogue, { reference: "R1", firstName: "Pat", cellPhone: "202-555-0101" }, answers);

const one = leadWith({ formType: "individual", exactCourse: "waterfront-lifeguard" });
const free = leadWith({
  formType: "individual",
  courseInterest: "lifeguard_instructor",
  offer: "free-lifeguard-instructor",
});
const group = leadWith({
  formType: "employer",
  companyName: "Example Camp",
  trainingMethod: "instructor_to_you",
  quoteLines: { "bls-cpr": 5 },
  courseQuantities: { lifeguard: 4 },
});
const atOldPrice = { ...one, priceCents: 1_00, shownCents: 2_00 };
const consenting = {
  ...one,
  consent: true,
  consentWording: "Send me news.",
  consentAt: "2027-01-02",
};
const callOn = (phone) => ({ ...one, callRequest: { at: "2027-06-01T15:00:00.000Z", phone } });
const counted = (...pairs) => pairs.map(([courseId, quantity]) => ({ courseId, quantity }));

test.each([
  [
    "another answer keeps the amounts",
    atOldPrice,
    { city: "Tampa" },
    { city: "Tampa", priceCents: 1_00, shownCents: 2_00 },
  ],
  [
    "a part of the order prices it again",
    atOldPrice,
    { offer: "" },
    { reference: "R1", priceCents: one.priceCents, shownCents: undefined },
  ],
  [
    "an exact course brings its course",
    one,
    { exactCourse: "bls-cpr" },
    { courseInterest: "cpr_first_aid", courseInfo: { courseId: "cpr_first_aid" } },
  ],
  [
    "another course drops the exact one",
    one,
    { courseInterest: "cpr_first_aid" },
    { exactCourse: undefined, exactCourseTitle: undefined, priceCents: undefined },
  ],
  [
    "an offer's line goes with its course",
    free,
    { courseInterest: "lifeguard_renewal" },
    { offer: "free-lifeguard-instructor", quote: undefined },
  ],
  [
    "a head count falls with its line",
    group,
    { quoteLines: { "bls-cpr": 2 } },
    { employerCoursesData: counted(["lifeguard", 4], ["cpr_first_aid", 2]) },
  ],
  [
    "a head count outlasts the lines of other courses",
    group,
    { quoteLines: "" },
    { employerCoursesData: counted(["lifeguard", 4]), quote: undefined },
  ],
  [
    "the training method sets the way to buy",
    group,
    { trainingMethod: "staff_instructor" },
    { quote: { route: "tickets", unpriced: counted(["lifeguard", 4]) } },
  ],
  [
    "another type drops the answers that it lacks",
    group,
    { formType: "contact" },
    { firstName: "Pat", companyName: undefined, employerCoursesData: undefined, quote: undefined },
  ],
  [
    "withdrawn consent loses its record",
    consenting,
    { consent: "" },
    { consent: false, consentWording: undefined, consentAt: undefined },
  ],
  [
    "consent outlasts a new order",
    consenting,
    { exactCourse: "bls-cpr" },
    { consent: true, consentAt: "2027-01-02" },
  ],
  [
    "a call follows its number",
    callOn("(202) 555-0101"),
    { cellPhone: "202-555-0102" },
    { callRequest: { phone: "202-555-0102" } },
  ],
  [
    "a call on another number stays",
    callOn("202-555-0199"),
    { cellPhone: "202-555-0102" },
    { callRequest: { phone: "202-555-0199" } },
  ],
])("in an edit, %s", (_, lead, edit, expected) => {
  const edited = withEdit(catalogue, lead, edit);
  expect(
    Object.fromEntries(Object.keys(expected).map((name) => [name, edited[name]])),
  ).toMatchObject(expected);
});

test.each([
  ["one person", one],
  ["a free course", free],
  ["a group", group],
])("the answers read from %s give the same lead again", (_, lead) => {
  const again = withEdit(catalogue, lead, answersOf(catalogue, lead));
  expect(valueOf(again)).toBeGreaterThan(0);
  expect(again).toEqual(lead);
});

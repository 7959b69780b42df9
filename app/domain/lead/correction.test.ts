import { expect, test } from "vitest";
import { catalogue } from "#scripts/lib/starting-catalogue.ts";
import { keepingStaffEdits } from "./correction.ts";
import { withEdit } from "./edit.ts";

const leadWith = (answers) => withEdit(catalogue, { firstName: "Pat", city: "Austin" }, answers);

const one = { formType: "individual", exactCourse: "waterfront-lifeguard", participantName: "Sam" };
const group = { formType: "employer", companyName: "Example Camp", quoteLines: { "bls-cpr": 5 } };
const callRequest = { phone: "202-555-0101" };
const stored = { ...leadWith(one), priceCents: 1_00, callRequest };
const todaysPrice = catalogue.rows.find(({ id }) => id === "bls-cpr").individual;

test.each([
  [
    "what staff edited, and takes the rest",
    ["city"],
    { ...one, city: "Tampa", firstName: "Patricia" },
    { city: "Austin", firstName: "Patricia" },
  ],
  [
    "the amounts and the call, if the order is the same",
    [],
    { ...one, city: "Tampa" },
    { city: "Tampa", priceCents: 1_00, callRequest },
  ],
  [
    "no amount, if the order is new",
    ["city"],
    { ...one, exactCourse: "bls-cpr" },
    { courseInterest: "cpr_first_aid", priceCents: todaysPrice },
  ],
  [
    "the whole order, if staff edited a part",
    ["offer"],
    { ...one, exactCourse: "bls-cpr" },
    { courseInterest: "lifeguard", priceCents: 1_00 },
  ],
  [
    "the type and its answers, if staff edited one of them",
    ["participantName"],
    group,
    { formType: "individual", participantName: "Sam", priceCents: 1_00, quote: undefined },
  ],
  [
    "no type, if staff edited what every type has",
    ["city"],
    { ...group, city: "Tampa" },
    { formType: "employer", companyName: "Example Camp", city: "Austin" },
  ],
])("a correction keeps %s", (_, edited, answers, expected) => {
  expect(keepingStaffEdits(catalogue, stored, leadWith(answers), edited)).toMatchObject(expected);
});

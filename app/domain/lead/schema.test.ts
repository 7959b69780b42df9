import { expect, test } from "vitest";
import { formCourses } from "#content/form-courses.ts";
import { priceRows } from "#content/prices.ts";
import { exactChoices, findExactCourse } from "#domain/catalogue/exact-course.ts";
import { fieldErrors } from "#domain/input/rules.ts";
import { catalogue } from "#scripts/lib/starting-catalogue.ts";
import { answersSchemaOf } from "./schema.ts";

const base = {
  formType: "individual",
  firstName: "Pat",
  lastName: "Rivera",
  email: "pat@example.com",
  city: "Austin",
  state: "TX",
  country: "USA",
  courseInterest: "lifeguard",
  certificationDate: "2027-06-01",
  companyName: "Example Camp",
  trainingMethod: "online_hybrid",
  pricingMethod: "lowest_price",
};
const read = (answers) => answersSchemaOf(catalogue).parse({ ...base, ...answers });
const errors = (answers) =>
  fieldErrors(answersSchemaOf(catalogue).safeParse({ ...base, ...answers }).error);

test.for([
  ["o'leary@example.com"],
  ["a+camp@example.com"],
  ["a@mail.uni-town.example.org"],
  ["josé@correo.example"],
  ["राम@उदाहरण.भारत"],
  ["pat@example.xn--h2brj9c"],
  ["o’leary @example。com", "o'leary@example.com"],
  ["ｐａｔ＠example.com.", "pat@example.com"],
  ["Pat@Example.com ", "Pat@Example.com"],
  ["Pat Rivera <pat@example.com>", "pat@example.com"],
  ["mailto:pat@example.com\u200b", "pat@example.com"],
])("the address %j is accepted", ([email, stored = email]) => {
  expect(read({ email, employerEmail: "" }).email).toBe(stored);
});

test.for([
  "pat@",
  "a b@example.com",
  "pat@example",
  "a@example.com, b@example.com",
  "pat@example..com",
  "pat@example.com-",
  "pat@example-.com",
])("the address %j is not", (email) => {
  expect(errors({ email, employerEmail: email })).toEqual({
    email: "Invalid email address",
    employerEmail: "Invalid email address",
  });
});

test.for([
  [" 27 ", 27],
  [27, 27],
  ["٢٧", 27],
  ["۲۷", 27],
  ["२७", 27],
  ["١٬٠٠٠", 1000],
  ["1,000", 1000],
  ["", 0],
  [null, 0],
  ["10000", 10_000],
])("the quantity %j is %i", ([lifeguard, count]) => {
  expect(
    read({ formType: "employer", courseQuantities: { lifeguard } }).courseQuantities.lifeguard,
  ).toBe(count);
});

test.for(["2.5", "-1", "1e3", "10001", true])("the quantity %j gets a field error", (lifeguard) => {
  expect(Object.keys(errors({ formType: "employer", courseQuantities: { lifeguard } }))).toEqual([
    "courseQuantities.lifeguard",
  ]);
});

test("a head count for an unknown course is refused, not dropped", () => {
  expect(
    Object.keys(errors({ formType: "employer", courseQuantities: { scuba: "4", diving: "" } })),
  ).toEqual(["courseQuantities.scuba"]);
});

test.for([
  "2027-06-13",
  " 2027/6/13 ",
  "June 13, 2027",
  "13th Jun 2027",
  "6/13/2027",
  "٢٠٢٧-٠٦-١٣",
  "13.06.2027",
  "2027-06-13T00:00:00.000Z",
])("the date %j is 13 June", (certificationDate) => {
  expect(read({ certificationDate }).certificationDate).toBe("2027-06-13");
});

test.for([
  ["2027-02-30", /does not exist/],
  ["01/06/2027", /either way round/],
  ["2027-05-31T22:00:00Z", /no time/],
  ["0027-06-01", /year/],
  ["soon", /YYYY-MM-DD/],
  ["", /^Certification date is required$/],
])("the date %j gets a message that names the cause", ([certificationDate, cause]) => {
  expect(errors({ certificationDate }).certificationDate).toMatch(cause);
});

test("text is refused past its limit, counted in characters", () => {
  expect(
    read({ city: "𠮷".repeat(254), message: "a\r\n".repeat(2499) + "bc" }).message,
  ).toHaveLength(5000);
  expect(errors({ city: "a".repeat(255), message: "a".repeat(5001) })).toEqual({
    city: "Use 254 characters or fewer",
    message: "Use 5,000 characters or fewer",
  });
});

test("a blank answer is a missing one", () => {
  expect(errors({ firstName: " \u200b", email: "", courseInterest: "" })).toEqual({
    firstName: "First name is required",
    email: "Email is required",
    courseInterest: "Please select a course",
  });
});

test("everything with a price can be asked for by name", () => {
  for (const row of priceRows) {
    const exact = findExactCourse(catalogue, row.id);
    expect([row.id, exact.formId]).toEqual([row.id, row.formId]);
    const isAlone = priceRows.filter(({ formId }) => formId === row.formId).length === 1;
    expect(isAlone || exactChoices(catalogue, row.formId).includes(exact), row.id).toBe(true);
  }
  expect(new Set(priceRows.map(({ formId }) => formId))).toEqual(
    new Set(formCourses.map(({ id }) => id)),
  );
});

import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { offerTitles } from "#domain/lead/subject.ts";
import { catalogue } from "#scripts/lib/starting-catalogue.ts";
import {
  employer,
  fileOf,
  individual,
  issueQuote,
  listed,
  patchLead,
  publish,
  readReceipt,
  rows,
  staffCall,
  submit,
} from "#tests/support/worker.ts";
import { confirmationMail } from "#worker/relay/messages/visitor-letters.ts";

const offer = "free-lifeguard-instructor";
const forOne = { ...individual, offer, courseInterest: "lifeguard_instructor" };
const submissionId = "0123456789-abcdefghij";

const totalOf = async (lead) => (await readReceipt(lead)).asked.totalCents;
const mailOf = async (lead) =>
  confirmationMail({ business: { name: "Us" }, catalogue }, (await fileOf(lead)).data, "");

test.for([
  ["free-cpr-instructor", "cpr_first_aid_instructor", 149_90, "10 student tickets at $14.99"],
  [offer, "lifeguard_instructor", 599_95, "5 student tickets at $119.99"],
  [
    "free-swim-instructor-trainer",
    "water_safety_swim_instructor_trainer",
    599_95,
    "5 student tickets at $119.99",
  ],
])("%s has one value and its own terms everywhere", async ([id, courseInterest, cents, terms]) => {
  const lead = await submit({ ...individual, offer: id, courseInterest });
  const { asked, payUrl } = await readReceipt(lead);
  expect([asked.totalCents, payUrl]).toEqual([cents, null]);
  const { text, html } = await mailOf(lead);
  for (const words of [JSON.stringify(asked), text, html.replaceAll("&amp;", "&")]) {
    expect(words).toContain(offerTitles[id]);
    expect(words).toContain(terms);
    expect(words).toContain("at least 10 people");
    expect(words).not.toMatch(/\$[24]99/);
  }

  const { data } = JSON.parse((await rows("outbox"))[0].body);
  expect(data).toMatchObject({ offer: id, priceCents: cents, quote: { totalCents: cents } });
  expect(data.formSummary).not.toMatch(/\$[24]99/);
  const [exported] = parse(await (await staffCall("/api/leads.csv")).text(), { columns: true });
  expect(exported.Value).toBe((cents / 100).toFixed(2));
  expect((await issueQuote(lead)).document.totalCents).toBe(cents);
});

test("a lead follows an offer's published figures", async () => {
  await publish({ "offer.lifeguard-instructor.ticketCents": "125" });
  expect(await totalOf(await submit(forOne))).toBe(625_00);
});

test("leads are sorted by what the offer costs, and not by the course's price", async () => {
  await submit({ ...forOne, offer: "" });
  await submit(forOne);
  await submit({ ...individual, courseInterest: "basic_water_safety" });
  await submit({
    ...forOne,
    offer: "free-cpr-instructor",
    courseInterest: "cpr_first_aid_instructor",
  });
  expect((await listed("sort=value")).map(({ priceCents }) => priceCents)).toEqual([
    599_95, 499_00, 199_00, 149_90,
  ]);
});

test.for(Object.keys(offerTitles))("%s is named with any course, and in a question", async (id) => {
  for (const answers of [{ ...individual, exactCourse: "lifeguard-waterfront" }, {}]) {
    const lead = await submit({ ...answers, offer: id });
    const { asked } = await readReceipt(lead);
    expect([asked.offer.title, asked.totalCents]).toEqual([
      offerTitles[id],
      answers.exactCourse ? 479_00 : null,
    ]);
    expect((await mailOf(lead)).text).toContain(offerTitles[id]);
  }
});

const inHouse = { trainingMethod: "staff_instructor" };

test.for([
  ["no course", {}, 599_95],
  ["a head count", { courseQuantities: { lifeguard_instructor: 1 } }, 599_95],
  ["a ticket with no price", { ...inHouse, quoteLines: { "lifeguard-instructor": 1 } }, 599_95],
  ["three seats", { quoteLines: { "lifeguard-instructor": 3 } }, 599_95 + 2 * 499_00],
  ["five seats", { quoteLines: { "lifeguard-instructor": 5 } }, 599_95 + 4 * 449_00],
  [
    "an instructor for tickets",
    { ...inHouse, quoteLines: { "bls-cpr": 2 }, quoteInstructor: "lifeguard-instructor" },
    599_95 + 2 * 39_99,
  ],
  [
    "an instructor's course that qualifies nobody to teach",
    { ...inHouse, quoteLines: { "bls-cpr": 2 }, quoteInstructor: "bls-cpr" },
    2 * 39_99,
  ],
  ["another course", { quoteLines: { "bls-cpr": 2 } }, 2 * 99_00],
])(
  "an employer who takes the offer with %s has one free seat at most",
  async ([, order, cents]) => {
    const lead = await submit({ ...employer, offer, ...order });
    const { lines, totalCents } = (await readReceipt(lead)).asked;
    expect([totalCents, lines.reduce((sum, line) => sum + line.totalCents, 0)]).toEqual([
      cents,
      cents,
    ]);
    await patchLead(lead, { pricingMethod: "unpublished_discount" });
    expect(await totalOf(lead)).toBe(cents);
    expect((await issueQuote(lead)).document.totalCents).toBe(cents);
  },
);

test("the value follows when staff change the offer or the course", async () => {
  const lead = await submit(forOne);
  for (const [edit, cents] of [
    [{ offer: "" }, 499_00],
    [{ offer }, 599_95],
    [{ exactCourse: "lifeguard-waterfront" }, 479_00],
    [{ exactCourse: "cpr-first-aid-instructor", offer: "free-cpr-instructor" }, 149_90],
    [{ exactCourse: "cpr-first-aid-instructor-trainer" }, 299_00],
  ]) {
    expect((await patchLead(lead, edit)).lead.priceCents).toBe(cents);
    expect(await totalOf(lead)).toBe(cents);
  }
});

test("the value follows when the visitor corrects the offer or the course", async () => {
  for (const [answers, cents] of [
    [forOne, 599_95],
    [{ ...forOne, offer: "" }, 499_00],
    [forOne, 599_95],
    [{ ...forOne, courseInterest: "basic_water_safety" }, 199_00],
  ])
    expect(await totalOf(await submit({ ...answers, submissionId }))).toBe(cents);
  expect(await listed()).toHaveLength(1);
});

test("a course whose kinds all cost the same has that price before one is chosen", async () => {
  const lead = await submit({ ...individual, courseInterest: "cpr_first_aid_instructor" });
  expect(await totalOf(lead)).toBe(299_00);
  await publish({ "cpr-first-aid-instructor-trainer.individual": "350" });
  const later = { ...individual, courseInterest: "cpr_first_aid_instructor", city: "Waco" };
  expect(await totalOf(await submit(later))).toBe(null);
});

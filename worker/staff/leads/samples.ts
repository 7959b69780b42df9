import { keysOf } from "#app/lib/objects.ts";
import type { Catalogue } from "#domain/catalogue/catalogue.ts";
import { withEdit, type Edit } from "#domain/lead/edit.ts";
import { valueOf, type Lead } from "#domain/lead/lead.ts";
import type { Colleague } from "#domain/staff/team.ts";
import type { TimelineEntry } from "#domain/staff/timeline.ts";
import {
  callOutcomes,
  commonReasons,
  followUpOn,
  newWork,
  takeStep,
  type Step,
} from "#domain/staff/work.ts";
import { day, hour } from "#domain/time/durations.ts";
import { addDays, officeDay } from "#domain/time/office-days.ts";
import type { SampleLead } from "#worker/db/leads/samples.ts";
import { blankLead, rowWithoutSender } from "#worker/leads/lead-row.ts";

const total = 300;
const daysCovered = 84;

const places = [
  ["Austin", "TX"],
  ["Duluth", "MN"],
  ["Tampa", "FL"],
  ["Tucson", "AZ"],
  ["Portland", "ME"],
  ["Fresno", "CA"],
];
const groups = ["Camp", "Swim Club", "Hotel", "Water Park", "School"];
const campaigns = [
  "sample-search-ads",
  "sample-search-ads",
  "sample-newsletter",
  "sample-camp-mailer",
  "",
  "",
];
const rowIds = ["waterfront-lifeguard", "shallow-pool-lifeguard", "junior-lifeguard", "bls-cpr"];

type Random = () => number;

/** The same numbers each time, so that the made-up desk always looks alike. */
function seededRandom(): Random {
  let state = 2027;
  return () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
}

const oneOf = <Item>(random: Random, items: readonly Item[]): Item =>
  items[Math.floor(random() * items.length)] as Item;

function sampleAnswers(catalogue: Catalogue, random: Random, number: number, at: number): Edit {
  const [city, state] = oneOf(random, places);
  const person = {
    firstName: "Sample",
    lastName: `Lead ${number}`,
    email: `sample${number % 280}@example.com`,
    cellPhone: `202-555-01${String(number % 100).padStart(2, "0")}`,
    city,
    state,
    country: "USA",
    message: "This lead is made up.",
  };
  const certificationDate = addDays(officeDay(at), 14 + Math.floor(random() * 90));
  const kind = random();
  if (kind < 0.1) return { ...person, formType: "contact" };
  if (kind < 0.7)
    return {
      ...person,
      formType: "individual",
      exactCourse: oneOf(random, catalogue.rows.slice(0, 24)).id,
      certificationDate,
    };
  return {
    ...person,
    formType: "employer",
    companyName: `Example ${oneOf(random, groups)}`,
    certificationDate,
    trainingMethod: "instructor_to_you",
    pricingMethod: "published_instructor_to_you",
    quoteLines: { [oneOf(random, rowIds)]: 4 + Math.floor(random() * 24) },
  };
}

/** What staff would have done with it, and how long after it came. */
function sampleSteps(random: Random, lead: Lead, people: Colleague[]): [number, Step][] {
  const calledAfter = (0.2 + random() ** 2 * 30) * hour;
  const closedAfter = calledAfter + (1 + random() * 5) * day;
  const closing: Step =
    random() < 0.45 && valueOf(lead)
      ? { intent: "status", status: "won", wonCents: valueOf(lead) }
      : { intent: "status", status: "lost", lostReason: oneOf(random, commonReasons) };
  const followUp = followUpOn(officeDay(Date.parse(lead.submittedAt) + closedAfter - day));
  return [
    [calledAfter, { intent: "assign", to: oneOf(random, people) }],
    [
      calledAfter,
      { intent: "called", outcome: oneOf(random, keysOf(callOutcomes)), retryAt: followUp },
    ],
    [
      calledAfter,
      { intent: "nextAction", at: Math.max(followUp, Date.parse(lead.submittedAt) + calledAfter) },
    ],
    [closedAfter, closing],
  ];
}

/** Twelve weeks of plainly made-up leads, worked by whoever is on the team. Oldest first. */
export function sampleLeads(catalogue: Catalogue, people: Colleague[]): Promise<SampleLead[]> {
  const [random, now] = [seededRandom(), Date.now()];
  return Promise.all(
    Array.from({ length: total }, async (_, index) => {
      const at = Math.round(now - daysCovered * day * ((total - index) / total) ** 1.3);
      const campaign = oneOf(random, campaigns);
      const blank = {
        ...blankLead("", at),
        source: undefined,
        addedBy: undefined,
        ...(campaign && { attribution: { utm_campaign: campaign } }),
      };
      const lead = withEdit(catalogue, blank, sampleAnswers(catalogue, random, index + 1, at));
      const sample = { work: newWork, updatedAt: at, entries: [] as TimelineEntry[] };
      for (const [after, step] of sampleSteps(random, lead, people)) {
        const time = Math.round(at + after);
        const progress = takeStep(sample.work, step, { now: time });
        if (time > now || !progress.ok) break;
        const stamp = { at: new Date(time).toISOString(), by: progress.work.assignee?.name ?? "" };
        sample.entries.push(...progress.activities.map((activity) => ({ ...activity, ...stamp })));
        Object.assign(sample, { work: progress.work, updatedAt: time });
      }
      return { ...sample, lead: await rowWithoutSender(lead, lead.reference) };
    }),
  );
}

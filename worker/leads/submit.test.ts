import * as fc from "fast-check";
import { expect, test, vi } from "vitest";
import { consentWording } from "#content/enquiry-form.ts";
import { findPriceRow } from "#domain/pricing/price-book.ts";
import { unitPrice } from "#domain/pricing/ways-to-buy.ts";
import { day } from "#domain/time/durations.ts";
import { catalogue } from "#scripts/lib/starting-catalogue.ts";
import {
  addDestination,
  brokenDatabase,
  call,
  employer,
  individual,
  listed,
  publish,
  rows,
  saveUrl,
  setClock,
  states,
  submit,
  testEnv,
  untilLimitWindowHasRoom,
  visitor,
  watchedDatabase,
  withEmail,
} from "#tests/support/worker.ts";

test("a lead is stored with its deliveries to three destinations and e-mail in one round trip", async () => {
  for (const name of ["crm", "chat"]) await addDestination(name);
  const DB = watchedDatabase((run) => run());
  await submit({}, { env: { ...withEmail().env, DB } });
  expect([DB.trips, await states()]).toEqual([1, Array(4).fill("pending")]);
});

test("a lead and its delivery are stored in one round trip", async () => {
  const DB = watchedDatabase((run) => run());
  const reply = await submit(individual, { env: testEnv({ DB }) });
  expect(reply).toMatchObject({ status: 200, success: true, repeat: false });
  expect(DB.trips).toBe(1);
  expect(await listed()).toMatchObject([
    { reference: reply.reference, status: "new", ...visitor, ...individual },
  ]);
  expect(await rows("outbox")).toMatchObject([{ type: "lead.created", state: "pending" }]);
  const { timestamp, data } = JSON.parse((await rows("outbox"))[0].body);
  expect(timestamp).toBe(data.submittedAt);
  expect(reply.headers.get("Set-Cookie")).toMatch(/HttpOnly; Secure; SameSite=Lax/);
});

test("only the chosen type's fields are kept, and derived fields are the server's own", async () => {
  await submit({
    ...employer,
    ...individual,
    courseInfo: { courseTitle: "Forged" },
    formSummary: "Forged",
    recaptchaToken: "tok-123",
  });
  const [lead] = await listed();
  expect(lead.courseInfo).toEqual({ courseId: "lifeguard", courseTitle: "Lifeguard" });
  expect(lead.formSummary).toContain("Certified by: June 1, 2027");
  expect(JSON.stringify([await rows("leads"), await rows("outbox")])).not.toMatch(
    /Forged|Example Camp|tok-123/,
  );
});

test("an employer's courses are those with someone on them", async () => {
  await submit({
    ...employer,
    courseQuantities: { lifeguard: " 27 ", cpr_first_aid: "", oxygen_administrator: 0 },
  });
  await submit({ ...employer, courseQuantities: {} });
  const [none, some] = await listed();
  expect(some.employerCoursesData).toEqual([
    { courseId: "lifeguard", courseTitle: "Lifeguard", quantity: 27 },
  ]);
  expect(some.courseQuantities).toMatchObject({ lifeguard: "27", cpr_first_aid: "0" });
  expect(none).not.toHaveProperty("employerCoursesData");
});

test("a quote is priced by the server, and its lines set the course quantities", async () => {
  const quoteLines = { "waterfront-lifeguard": "27", "junior-lifeguard": 3 };
  await submit({
    ...employer,

    quoteLines,
    courseQuantities: { lifeguard: "1" },
    quote: { totalCents: 1 },
  });
  const [lead] = await listed();
  const cost = (id) =>
    Number(quoteLines[id]) *
    unitPrice(findPriceRow(catalogue, id), "onsite", Number(quoteLines[id]));
  expect(lead.quote).toMatchObject({
    route: "onsite",
    totalCents: cost("waterfront-lifeguard") + cost("junior-lifeguard"),
  });
  expect(lead.courseQuantities.lifeguard).toBe("30");
});

test("a quote's route follows the training method, and a larger head count is kept", async () => {
  const order = { quoteLines: { "waterfront-lifeguard": 5 }, courseQuantities: { lifeguard: 30 } };
  await submit({ ...employer, ...order, trainingMethod: "staff_instructor" });
  expect(await listed()).toMatchObject([
    { quote: { route: "tickets" }, courseQuantities: { lifeguard: "30" } },
  ]);
});

test.for([
  ["instructor_to_you", "published_staff_instructor", "published_instructor_to_you", "onsite"],
  ["online_hybrid", "published_staff_instructor", "published_staff_instructor", "tickets"],
  ["online_hybrid", "lowest_price", "lowest_price", "individual"],
])(
  "%s with %s is stored with %s, and priced as %s",
  async ([trainingMethod, pricingMethod, stored, route]) => {
    await submit({ ...employer, trainingMethod, pricingMethod, quoteLines: { "bls-cpr": 5 } });
    expect(await listed()).toMatchObject([{ pricingMethod: stored, quote: { route } }]);
  },
);

test("the API accepts what the form would question", async () => {
  const doubtful = { certificationDate: "2021-06-01", cellPhone: "abc", email: "pat@gmial.com" };
  expect((await submit({ ...employer, ...doubtful })).status).toBe(200);
});

test("a stored lead keeps its amounts when a price changes", async () => {
  await submit({ ...individual, quoteLines: { "bls-cpr": 2 } });
  const before = await listed();
  expect(await publish({ "bls-cpr.individual": "987" })).toMatchObject({ ok: true });
  expect(await listed()).toEqual(before);
});

test("stale or unknown context never blocks a lead", async () => {
  const stale = {
    exactCourse: "bls-cpr",
    offer: "gone",
    pricingOptions: ["lowest", "x"],

    quoteLines: { gone: "4" },
    quoteInstructor: {},
  };
  const attribution = { utm_source: "x".repeat(900), landingPage: "/faq", other: "y", referrer: 5 };
  expect((await submit({ ...individual, ...stale, attribution })).status).toBe(200);
  const [lead] = await listed();
  expect(lead.pricingOptions).toEqual(["lowest"]);
  expect(lead.attribution).toEqual({ landingPage: "/faq", utm_source: `${"x".repeat(253)}…` });
  for (const name of ["exactCourse", "offer", "quote"]) expect(lead).not.toHaveProperty(name);
});

test("consent is stored with its wording and time, and only when given", async () => {
  await submit({ consent: true });
  await submit();
  const [without, given] = await listed();
  expect(given).toMatchObject({ consent: true, consentWording, consentAt: given.submittedAt });
  expect(without.consent).toBe(false);
  expect(without).not.toHaveProperty("consentAt");
});

test("twenty posts at once are one lead, one delivery and one reference", async () => {
  const replies = await Promise.all(
    Array.from({ length: 20 }, (_, n) => submit({ attribution: { utm_source: `s${n}` } })),
  );
  expect(new Set(replies.map(({ reference }) => reference)).size).toBe(1);
  expect(replies.filter(({ repeat }) => !repeat)).toHaveLength(1);
  expect([(await rows("leads")).length, (await rows("outbox")).length]).toEqual([1, 1]);
});

test("line ends and stray spaces make no new lead, but a sibling or a new day does", async () => {
  const first = await submit({ ...individual, participantName: "Ana", message: "One\nTwo" });
  expect(
    await submit({ ...individual, participantName: " Ana ", message: "One\r\nTwo" }),
  ).toMatchObject({ repeat: true, reference: first.reference });
  expect(
    (await submit({ ...individual, participantName: "Ben", message: "One\nTwo" })).repeat,
  ).toBe(false);
  setClock(Date.now() + day + 1000);
  expect(
    (await submit({ ...individual, participantName: "Ana", message: "One\nTwo" })).repeat,
  ).toBe(false);
});

test("a filled honeypot holds the lead; a clean repeat releases it; nothing holds it again", async () => {
  const { reference } = await submit({ name: "Dana Reyes" });
  expect(await listed("status=held")).toMatchObject([
    { reference, heldReason: expect.stringContaining("Dana Reyes") },
  ]);
  expect(await listed()).toEqual([]);
  expect(await rows("outbox")).toEqual([]);

  await submit();
  await submit({ name: "Dana Reyes" });
  expect(await listed()).toMatchObject([{ reference, status: "new", heldReason: null }]);
  const [delivery, ...others] = await rows("outbox");
  expect([JSON.parse(delivery.body).data.reference, others]).toEqual([reference, []]);
});

test("when D1 fails the reply is 503, and a retry makes one lead", async () => {
  expect(await submit({}, { env: testEnv({ DB: brokenDatabase() }) })).toMatchObject({
    status: 503,
    success: false,
    cookie: undefined,
  });
  expect(await submit()).toMatchObject({ status: 200, repeat: false });
  expect(await rows("leads")).toHaveLength(1);
});

test("a connection lost after the commit is retried, and is still one new lead", async () => {
  const pause = vi.spyOn(scheduler, "wait");
  const DB = watchedDatabase(async (run, trip) => {
    const result = await run();
    if (trip === 1) throw new Error("D1_ERROR: Network connection lost.");
    return result;
  });
  expect(await submit({}, { env: testEnv({ DB }) })).toMatchObject({ status: 200, repeat: false });
  expect([(await rows("leads")).length, (await rows("outbox")).length]).toEqual([1, 1]);
  expect(pause.mock.calls[0][0]).toBeGreaterThanOrEqual(100);
});

test("a failure to queue the delivery leaves no lead behind", async () => {
  const { DB } = testEnv();
  await DB.prepare(
    "create trigger refuse before insert on outbox begin select raise(abort, 'no'); end",
  ).run();
  const reply = await submit();
  await DB.exec("drop trigger refuse");
  expect(reply.status).toBe(503);
  expect(await rows("leads")).toEqual([]);
});

test("neither a lost wake-up nor a broken rate limiter costs a lead", async () => {
  const broken = () => Promise.reject(new Error("down"));
  const env = testEnv({
    RELAY: { getByName: () => ({ wake: broken }) },
    SUBMISSION_LIMIT: { limit: broken },
  });
  expect((await submit({}, { env })).status).toBe(200);
  expect(await rows("outbox")).toHaveLength(1);
});

test("logs hold no answer, key or webhook URL, even when queries fail", async () => {
  const logged = [vi.spyOn(console, "log"), vi.spyOn(console, "error")];
  const env = testEnv({ DB: brokenDatabase() });
  await submit();
  await submit({}, { env });
  await saveUrl(undefined, { env });
  await call("/api/leads?q=Rivera", { env, headers: { Authorization: `Bearer ${env.STAFF_KEY}` } });
  const text = JSON.stringify(logged.map(({ mock }) => mock.calls));
  expect(text).toMatch(/lead_stored.*lead_not_stored.*request_failed.*request_failed/);
  expect(text).not.toMatch(/rivera|pat@|Austin|secret-path|thirty-characters/i);
});

test("invalid fields get 400 with a message for each", async () => {
  const reply = await call("/api/contact", {
    json: { formType: "employer", email: "pat@", city: 7 },
  });
  expect(reply.status).toBe(400);
  expect((await reply.json()).errors).toEqual({
    firstName: "First name is required",
    lastName: "Last name is required",
    email: "Invalid email address",
    city: "This must be text",
    state: "State is required",
    country: "Country is required",
    companyName: "Company name is required",
    trainingMethod: "Please select a training method",
    certificationDate: "Certification date is required",
    pricingMethod: "Please select a pricing method",
  });
});

const chunked = (text) => new Blob([text]).stream().pipeThrough(new TransformStream());
const padded = (bytes) => JSON.stringify(visitor).padEnd(bytes);

test.for([
  ["malformed JSON", 400, () => ({ body: "{" })],
  ["a list", 400, () => ({ body: "[]" })],
  ["no body", 400, () => ({})],
  ["plain text", 415, () => ({ body: padded(0), headers: { "Content-Type": "text/plain" } })],
  [
    "a body over 64 KB",
    413,
    () => ({ body: padded(65_537), headers: { "Content-Length": "65537" } }),
  ],
  ["a chunked body over 64 KB", 413, () => ({ body: chunked(padded(65_537)) })],
])("%s is refused with %i", async ([, status, init]) => {
  const reply = await call("/api/contact", { method: "POST", ...init() });
  expect([reply.status, await reply.json()]).toEqual([
    status,
    { success: false, message: expect.any(String) },
  ]);
  expect(await rows("leads")).toEqual([]);
});

test("a chunked body of exactly 64 KB is taken", async () => {
  expect(
    (await call("/api/contact", { method: "POST", body: chunked(padded(65_536)) })).status,
  ).toBe(200);
});

test("one address may send 30 a minute", async () => {
  await untilLimitWindowHasRoom();
  const headers = { "CF-Connecting-IP": "203.0.113.9" };
  const replies = await Promise.all(
    Array.from({ length: 31 }, (_, n) => submit({ lastName: `N${n}` }, { headers })),
  );
  const refused = replies.filter(({ status }) => status !== 200);
  expect(refused.map((reply) => [reply.status, reply.headers.get("Retry-After")])).toEqual([
    [429, "60"],
  ]);
  expect((await submit()).status).toBe(200);
});

test("a whole IPv6 /64 is one address", async () => {
  const keys = [];
  const env = testEnv({
    SUBMISSION_LIMIT: { limit: async ({ key }) => (keys.push(key), { success: true }) },
  });
  const addresses = [
    "2001:db8:0:7::1",
    "2001:DB8::7:1:2:3:4",
    "2001:db8:0:8::1",
    "::ffff:203.0.113.1",
    "::ffff:203.0.113.2",
  ];
  for (const address of addresses)
    await submit({}, { env, headers: { "CF-Connecting-IP": address } });
  expect(keys.map((key) => keys.indexOf(key))).toEqual([0, 0, 2, 3, 4]);
});

test("no field's text is normalised before its size is known to be small", async () => {
  const marks = "\u0301\u0316".repeat(7000);
  const normalize = vi.spyOn(String.prototype, "normalize");
  const posts = [
    ...Object.keys({ ...visitor, ...employer }).map((name) => ({ [name]: marks })),
    ...["message", "consent", "name"].map((name) => ({ [name]: marks })),
    { courseQuantities: { lifeguard: marks } },
    { attribution: { utm_source: marks } },
  ];
  for (const post of posts) await submit({ ...employer, ...post });
  expect(await submit({ message: marks + marks })).toMatchObject({
    errors: { message: "Use 5,000 characters or fewer" },
  });
  expect(Math.max(...normalize.mock.contexts.map((text) => text.length))).toBeLessThan(300);
});

test("arbitrary input is stored whole or refused, and never an error of ours", async () => {
  const names = [
    ...Object.keys({ ...visitor, ...individual, ...employer }),
    ..."name message consent cellPhone employerEmail courseQuantities quoteLines quoteInstructor exactCourse offer pricingOptions attribution recaptchaToken __proto__".split(
      " ",
    ),
  ];
  const value = fc.oneof(
    fc.jsonValue(),
    fc.string({ unit: "binary" }),
    fc.constantFrom(
      "\ud800",
      "constructor",
      { toString: 1 },
      { lifeguard: {} },
      { "bls-cpr": "9" },
    ),
  );
  const references = new Set();
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom({}, individual, employer),
      fc.dictionary(fc.constantFrom(...names), value, { maxKeys: 3 }),
      async (type, noise) => {
        const { status, reference } = await submit({ ...type, ...noise });
        expect([200, 400]).toContain(status);
        if (reference) references.add(reference);
      },
    ),
    { seed: 2027, numRuns: 300 },
  );
  expect(references.size).toBeGreaterThan(10);
  expect(await rows("leads")).toHaveLength(references.size);
});

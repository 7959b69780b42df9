import { expect, test } from "vitest";
import { weekdays } from "#content/business.ts";
import { valueOf } from "#domain/lead/lead.ts";
import { cheaperOrder } from "#domain/pricing/estimate.ts";
import { requirePriceRow } from "#domain/pricing/price-book.ts";
import { callSlots } from "#domain/time/call-slots.ts";
import { officeDay } from "#domain/time/office-days.ts";
import { invite } from "#tests/support/team.ts";
import {
  askForCall,
  call,
  desk,
  employer,
  fileOf,
  individual,
  invoke,
  publish,
  readReceipt,
  rows,
  setClock,
  submit,
  testEnv,
} from "#tests/support/worker.ts";
import { freshEdition } from "#worker/edition/edition.ts";

const changesNow = async () => (await desk((staff) => staff.edition())).changes;
const review = async (typed, options = {}) =>
  desk((staff) => staff.reviewEdition({ base: options.base ?? 0, typed }), options);
const business = async () => (await invoke(freshEdition)).business;

test("only differences are stored, as people type them, and a value can go back to its starting one", async () => {
  await publish({
    "bls-cpr.individual": "$1,299.5",
    "first-aid.individual": "99.00",
    "bls-cpr.onsite.5": " ",
    w9: "example.com/w9.pdf",
    address: "1 Pool Road\r\nAustin, TX",
  });
  expect(await changesNow()).toEqual({
    "bls-cpr.individual": 1299_50,
    "bls-cpr.onsite.5": null,
    w9: "https://example.com/w9.pdf",
    address: "1 Pool Road, Austin, TX",
  });
  await publish({ "bls-cpr.individual": "99", "bls-cpr.onsite.5": "49", w9: "", address: "" });
  expect(await changesNow()).toEqual({});
});

test("every bad value is named, and none is published", async () => {
  const bad = {
    "bls-cpr.individual": "1,29",
    "bls-cpr.onsite.0": "0",
    "bls-cpr.link": "javascript:alert(1)",
    "offer.cpr-instructor.ticketCents": "",
    name: " ",
    phone: "soon",
    w9: "http://example.com",
    announcementLink: "//elsewhere.example",
    closedDates: "2027-07-04\n03/04/2027",
    "opens.1": "9.25",
    logo: "../x",
  };
  const { errors } = await publish({ ...bad, "first-aid.individual": "105" });
  expect(Object.keys(errors).toSorted()).toEqual(Object.keys(bad).toSorted());
  expect(errors.closedDates).toMatch(/03\/04\/2027.*either way round/);
  const closedAllWeek = Object.fromEntries(weekdays.map((_, index) => [`opens.${index}`, ""]));
  for (const typed of [
    { "closes.2": "8" },
    closedAllWeek,
    { announcementFrom: "2027-02-02", announcementTo: "2027-02-01" },
  ])
    expect((await publish(typed)).status).toBe(400);
  expect(await rows("editions")).toEqual([]);
});

test("two owners at once both get their changes, and one value is never replaced unseen", async () => {
  const untouched = { "bls-cpr.individual": "99", "first-aid.individual": "99" };
  await Promise.all(
    Object.keys(untouched).map((key) => publish({ ...untouched, [key]: "110" }, { base: 0 })),
  );
  expect(await changesNow()).toEqual({
    "bls-cpr.individual": 110_00,
    "first-aid.individual": 110_00,
  });

  const proposal = { base: 0, typed: { ...untouched, "bls-cpr.individual": "120" } };
  expect((await desk((staff) => staff.publishEdition(proposal, 0, []))).status).toBe(409);
  expect((await review(proposal.typed)).review.changes).toMatchObject([
    { from: "$110", to: "$120", isContested: true },
  ]);
});

test("a larger tier that costs more is warned of, and a charge must be confirmed at its amount", async () => {
  expect(
    (await review({ "bls-cpr.onsite.2": "", "bls-cpr.onsite.3": "95" })).review.warnings,
  ).toEqual([expect.stringMatching(/25–49 costs more a seat \(\$95\) than 5–9 \(\$89\)/)]);
  await publish({ "bls-cpr.link": "https://buy.stripe.com/abc" });
  const env = testEnv({ STRIPE_PUBLISHABLE_KEY: "pk_test", BUY_BUTTON_FREE_CPR: "buy_btn_1" });
  const typed = {
    "bls-cpr.individual": "105",
    "first-aid.individual": "105",
    "offer.cpr-instructor.ticketCents": "16",
    "offer.swim-instructor.ticketCents": "125",
  };
  const { charges } = (await review(typed, { env, base: 1 })).review;
  expect(charges).toEqual([
    expect.stringMatching(/link for BLS CPR charges \$105/),
    expect.stringMatching(/CPR.*charges \$160/),
  ]);
  const attempt = async (others, confirmed) =>
    (
      await desk(
        (staff) => staff.publishEdition({ base: 1, typed: { ...typed, ...others } }, 1, confirmed),
        { env },
      )
    ).ok;
  expect([
    await attempt({}, charges.slice(1)),
    await attempt({ "bls-cpr.individual": "106" }, charges),
    await attempt({}, charges),
  ]).toEqual([false, false, true]);
});

test("every edition is kept with who and when, is in the log, and can be restored", async () => {
  const owner = await invite("Boss", "owner");
  await publish({ name: "Example Aquatics" }, owner);
  await publish({ "bls-cpr.individual": "105" });
  await publish({}, { restore: 1 });
  expect(await changesNow()).toEqual({ name: "Example Aquatics" });
  expect((await desk((staff) => staff.editionHistory())).editions).toMatchObject([
    { id: 3, changes: [{ from: "$105", to: "$99" }] },
    { id: 2, by: "Staff key" },
    { id: 1, by: "Boss", changes: [{ label: "Business name" }] },
  ]);
  expect((await desk((staff) => staff.readLog())).entries[0].text).toBe(
    "Published edition 3, restoring edition 1: BLS CPR, Individual ($105 to $99)",
  );
});

test("the hours in words, the slots and the announcement follow the settings and the date", async () => {
  setClock("2027-07-01T12:00:00Z");
  await publish({
    "opens.0": "",
    "opens.5": "10.5",
    "closes.5": "14",
    "opens.6": "10.5",
    "closes.6": "14",
    closedDates: "July 2, 2027 to July 4, 2027; 2027-06-01, 2027-12-25",
    announcement: "Summer rates",
    announcementFrom: "2027-07-02",
    announcementTo: "2027-07-03",
  });
  const { hoursInWords, hours } = await business();
  expect(hoursInWords).toBe(
    "9:00 am to 10:00 pm ET, Tuesday to Friday; 10:30 am to 2:00 pm ET, Saturday and Sunday (closed Jul 2 to Jul 4)",
  );
  expect([...new Set(callSlots(hours, Date.now()).map(officeDay))]).toEqual([
    "2027-07-01",
    "2027-07-06",
    "2027-07-07",
  ]);
  expect((await askForCall(await submit(), { slot: "2027-07-05T15:00:00.000Z" })).status).toBe(400);
  const shown = [];
  for (const time of ["07-02T03:59", "07-02T04:00", "07-04T03:59", "07-04T04:00"]) {
    setClock(`2027-${time}:00Z`);
    shown.push(Boolean((await business()).announcement));
  }
  expect(shown).toEqual([false, true, true, false]);

  await publish({ closedDates: "2027-07-04 to 2027-07-20" });
  expect(officeDay(callSlots((await business()).hours, Date.now())[0])).toBe("2027-07-21");
});

test("a stored lead keeps its amounts, and one sent from an older page is stored, with both totals", async () => {
  const asked = { ...employer, quoteLines: { "bls-cpr": 5 }, edition: "0" };
  const before = await submit(asked);
  await publish({ "bls-cpr.onsite.1": "95" });
  const [after, unaffected, unknown] = [
    await submit({ ...asked, city: "Waco" }),
    await submit({ ...asked, quoteLines: { "bls-cpr": 4 } }),
    await submit({ ...asked, city: "Plano", edition: 77 }),
  ];
  expect((await fileOf(before)).data.quote.totalCents).toBe(445_00);
  expect((await fileOf(after)).data).toMatchObject({
    quote: { totalCents: 475_00 },
    formSummary: expect.stringContaining("saw $445"),
  });
  expect(
    await Promise.all(
      [before, after, unaffected, unknown].map(
        async (lead) => (await readReceipt(lead)).priceChange,
      ),
    ),
  ).toEqual([null, { from: 445_00, to: 475_00 }, null, null]);
});

test("a blank price never counts as zero", async () => {
  await publish({
    "lifeguard-instructor.individual": "",
    "bls-cpr.individual": "",
    "bls-cpr.onsite.2": "",
  });
  const tickets = await submit({
    ...employer,
    trainingMethod: "staff_instructor",
    quoteLines: { "bls-cpr": 5 },
    quoteInstructor: "lifeguard-instructor",
  });
  expect((await fileOf(tickets)).data.quote).toMatchObject({
    totalCents: null,
    instructor: { totalCents: null },
  });
  expect(
    valueOf(
      (
        await fileOf(
          await submit({ ...individual, courseInterest: "cpr_first_aid", exactCourse: "bls-cpr" }),
        )
      ).data,
    ),
  ).toBeNull();
  const row = requirePriceRow((await invoke(freshEdition)).catalogue, "bls-cpr");
  expect([9, 10].map((quantity) => cheaperOrder({ row, quantity }, "onsite"))).toEqual([
    null,
    null,
  ]);
});

test("a logo is a small raster picture, and is served for good", async () => {
  const png =
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";
  const add = (base64) => desk((staff) => staff.addLogo(base64));
  expect([
    (await add(btoa("<svg onload='x'/>"))).status,
    (await add(png.slice(0, 12) + "A".repeat(54_000))).status,
    (await add(5)).status,
  ]).toEqual([400, 413, 400]);
  const reply = await call(`/logo/${(await add(png)).hash}`);
  expect([
    reply.headers.get("Content-Type"),
    reply.headers.get("Cache-Control"),
    Buffer.from(await reply.arrayBuffer()).toString("base64"),
  ]).toEqual(["image/png", expect.stringContaining("immutable"), png]);
  expect((await call("/logo/abc")).headers.get("Cache-Control")).toBe("no-store");
});

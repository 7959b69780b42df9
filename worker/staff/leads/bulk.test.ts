import { expect, test } from "vitest";
import { invite } from "#tests/support/team.ts";
import {
  act,
  addDestination,
  desk,
  drain,
  eventsIn,
  fakeHost,
  fileOf,
  listed,
  multiplyLead,
  reviewed,
  rows,
  setClock,
  staffCall,
  submit,
  submitMany,
  testEnv,
  watchedDatabase,
} from "#tests/support/worker.ts";

const later = () => setClock(Date.now() + 1000);

test("held leads go 1,000 to a batch and in shares, sparing what does not match, came later or was released", async () => {
  const released = await submit({ name: "bot", message: "Cheap watches" });
  await multiplyLead(5501);
  const real = await submit({ firstName: "Sam", name: "autofill" });
  const specialist = await invite("Front Desk");
  const [selection, count] = await reviewed({ status: "held", q: "watches" });
  later();
  const late = await submit({ firstName: "Late", name: "bot", message: "Cheap watches" });
  await act(released, "release");
  const DB = watchedDatabase((run) => run());
  const deleteShare = (confirmed) =>
    desk((staff) => staff.deleteMany(selection, confirmed), {
      ...specialist,
      env: testEnv({ DB }),
    });
  expect([count, await deleteShare(count), DB.trips]).toEqual([
    5501,
    { ok: true, changed: 5000, left: 500 },
    6,
  ]);
  expect(await deleteShare(count - 5000)).toEqual({ ok: true, changed: 500, left: 0 });
  const logged = (await rows("staff_log")).flatMap(
    ({ text }) => text.match(/(?<=^Deleted )\d+/) ?? [],
  );
  expect(logged.map(Number)).toEqual([1000, 1000, 1000, 1000, 1000, 500]);
  expect((await rows("leads")).map(({ reference }) => reference)).toEqual([
    released.reference,
    real.reference,
    late.reference,
  ]);
});

test("deleting is refused for more leads than were confirmed, and for a specialist unless they are held", async () => {
  await submitMany(3);
  const [selection] = await reviewed({});
  expect((await desk((staff) => staff.deleteMany(selection, 2))).status).toBe(409);
  expect(
    (await desk((staff) => staff.deleteMany(selection, 3), await invite("Front Desk"))).status,
  ).toBe(403);
  expect(await rows("leads")).toHaveLength(3);
});

test("a change to all that match goes on in shares, each lead with its timeline and its event", async () => {
  const spared = await submit();
  await multiplyLead(521);
  await addDestination("crm", { events: ["lead.updated"] });
  const [selection] = await reviewed({ status: "new" });
  later();
  await act(spared, "nextAction", { at: "tomorrow" });
  const lose = (before) =>
    desk((staff) =>
      staff.changeMany(
        selection,
        { intent: "status", status: "lost", lostReason: "No response" },
        before,
      ),
    );
  const first = await lose(Infinity);
  expect([first, await lose(first.before)]).toMatchObject([
    { changed: 500, left: 20 },
    { changed: 20, left: 0 },
  ]);
  expect(await listed("status=new")).toMatchObject([{ reference: spared.reference }]);
  expect((await rows("outbox")).filter(({ body }) => body.includes("No response"))).toHaveLength(
    520,
  );
  expect(await rows("timeline")).toHaveLength(521);
});

test("one person's leads are linked, downloaded and erased together, and nobody else's", async () => {
  const { id } = await addDestination("crm", { events: ["lead.created", "lead.deleted"] });
  const [first, second, held] = [
    await submit(),
    await submit({ email: "PAT@example.com", city: "Waco" }),
    await submit({ name: "autofill", city: "Plano" }),
  ];
  const other = await submit({ email: "sam@example.com", firstName: "Sam", lastName: "Other" });
  await act(second, "note", { text: "Rivera rang" });
  expect((await fileOf(first)).sameEmail).toMatchObject([
    { reference: held.reference },
    { reference: second.reference },
  ]);
  const { leads } = await (await staffCall(`/api/leads/${first.reference}/person`)).json();
  expect(leads).toMatchObject([
    { lead: { city: "Plano" } },
    { timeline: [{ text: "Rivera rang" }, {}], deliveries: [{}, { to: "crm" }] },
    {},
  ]);

  const confirmed = await reviewed({ sameEmailAs: first.reference });
  await desk((staff) => staff.deleteMany(...confirmed));
  for (const table of ["leads", "timeline", "notes", "outbox", "repeats", "staff_log"])
    expect(JSON.stringify(await rows(table)), table).not.toMatch(/rivera|pat@/i);
  const requests = fakeHost();
  await drain(undefined, id);
  expect(
    eventsIn(requests)
      .map(({ type, data }) => `${type} ${data.reference}`)
      .toSorted(),
  ).toEqual(
    [
      `lead.created ${other.reference}`,
      `lead.deleted ${first.reference}`,
      `lead.deleted ${second.reference}`,
    ].toSorted(),
  );
});

test("callers with no address are not one person", async () => {
  const add = async (firstName) =>
    (await staffCall("/api/leads", { json: { firstName, cellPhone: "555-010-0199" } })).json();
  const [one] = [await add("One"), await add("Two")];
  expect([
    (await fileOf(one)).sameEmail,
    (await reviewed({ sameEmailAs: one.reference }))[1],
  ]).toEqual([[], 1]);
});

test("the longest search can be reviewed with every filter set", async () => {
  const filters = {
    q: Array.from({ length: 20 }, (_, index) => `${index}x1`).join(" "),
    delivery: "undelivered",
    assignee: "key",
    campaign: "spring",
    course: "lifeguard",
    from: "2027-01-01",
    to: "2027-12-31",
    wonFrom: "2027-01-01",
    wonTo: "2027-12-31",
    sameEmailAs: "COPY-2",
    updatedSince: "2027-01-01",
  };
  expect((await reviewed(filters, ["COPY-2"]))[1]).toBe(0);
});

test("leads with one address are all deleted, whichever share has the lead that names them", async () => {
  await submit();
  await multiplyLead(5002);
  const [selection, count] = await reviewed({ sameEmailAs: "COPY-3000" });
  const { left } = await desk((staff) => staff.deleteMany(selection, count));
  await desk((staff) => staff.deleteMany(selection, left));
  expect([count, await rows("leads")]).toEqual([5002, []]);
});

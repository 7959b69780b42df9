import { expect, test } from "vitest";
import { leadEvents } from "#domain/delivery/delivery.ts";
import { valueOf } from "#domain/lead/lead.ts";
import { shownWorkOf } from "#domain/staff/work.ts";
import { day } from "#domain/time/durations.ts";
import { invite } from "#tests/support/team.ts";
import {
  act,
  addDestination,
  askForCall,
  deleteHeld,
  desk,
  dueLeads,
  employer,
  fileOf,
  individual,
  listed,
  patchLead,
  rows,
  setClock,
  submit,
  testEnv,
} from "#tests/support/worker.ts";

const monday = Date.parse("2027-03-08T15:00:00Z");
const workOn = async (lead) => (await fileOf(lead)).work;
const todayOf = async (options, isMine = false) => {
  const lists = await desk((staff) => staff.today(isMine), options);
  return ["due", "later", "untouched"].map((name) => lists[name].map(({ data }) => data.firstName));
};

test("a follow-up leaves today's work, and comes back on its day in New York", async () => {
  setClock(monday);
  const [pat, sam] = [await submit(), await submit({ firstName: "Sam" })];
  await act(pat, "nextAction", { at: "next-week" });
  await act(sam, "nextAction", { at: "March 9, 2027" });
  await submit({ firstName: "Lee" });
  expect(await todayOf()).toEqual([[], ["Sam", "Pat"], ["Lee"]]);
  // The clocks go forward on the Sunday between.
  setClock("2027-03-15T03:59:00Z");
  expect(await todayOf()).toEqual([["Sam"], ["Pat"], ["Lee"]]);
  setClock("2027-03-15T04:00:00Z");
  expect(await todayOf()).toEqual([["Sam", "Pat"], [], ["Lee"]]);
  expect((await act(sam, "nextAction", { at: "2027-03-14" })).message).toBe("That date has passed");
});

test("a call that is not answered comes back tomorrow, and belongs to whoever made it", async () => {
  setClock(monday);
  const [person, lead] = [await invite("Front Desk"), await submit()];
  await submit({ firstName: "Sam" });
  await act(lead, "called", { outcome: "no_answer" }, person);
  expect(await workOn(lead)).toMatchObject({
    status: "new",
    firstContactAt: monday,
    nextActionAt: Date.parse("2027-03-09T14:00:00Z"),
  });
  expect(await todayOf(person, true)).toEqual([[], ["Pat"], []]);
  setClock(monday + day);
  await act(lead, "called", { outcome: "reached" }, person);
  expect(await workOn(lead)).toMatchObject({
    status: "contacted",
    firstContactAt: monday,
    nextActionAt: null,
  });
});

test("a call stays due if the visitor moved it after the page was drawn, or if the lead was lost by mistake", async () => {
  setClock(monday);
  const lead = await submit();
  await askForCall(lead);
  const shown = shownWorkOf(await workOn(lead), "called");
  await askForCall(lead, { slot: "2027-03-08T22:00:00.000Z" });
  await act(lead, "called", { outcome: "reached", shown });
  expect(await dueLeads()).toEqual([lead.reference]);
  await act(lead, "status", { status: "lost", lostReason: "Price" });
  expect(await dueLeads()).toEqual([]);
  await act(lead, "status", { status: "new" });
  expect(await workOn(lead)).toMatchObject({
    callDueAt: Date.parse("2027-03-08T22:00:00Z"),
    lostReason: null,
  });
});

const steps = [
  ["status", { status: "won", wonCents: "$1,299.5" }],
  ["status", { status: "lost", lostReason: "Timing" }],
  ["assign", { to: "key" }],
  ["called", { outcome: "left_message" }],
  ["nextAction", { at: "tomorrow" }],
];

test.for(steps)(
  "%s is done once however often it is sent, and Undo restores all of it",
  async ([intent, fields]) => {
    const [person, lead] = [await invite("Front Desk"), await submit()];
    await askForCall(lead);
    const [before, options] = [await workOn(lead), intent === "assign" ? {} : person];
    await act(lead, intent, { ...fields, actionId: "first" }, options);
    const once = await fileOf(lead);
    expect(once.work).not.toEqual(before);
    await act(lead, intent, { ...fields, actionId: "first" }, options);
    expect(await fileOf(lead)).toEqual(once);

    await act(lead, "note", { text: "A note does not stand in the way" });
    expect((await act(lead, "undo", { of: "first" })).ok).toBe(true);
    expect(await workOn(lead)).toEqual(before);
    expect((await act(lead, "undo", { of: "first" })).status).toBe(409);
  },
);

test("an action that comes twice at once is done once, and both are told so", async () => {
  const lead = await submit();
  const send = () => act(lead, "note", { text: "Rang", actionId: "one" });
  expect(await Promise.all([send(), send()])).toMatchObject([{ changed: 1 }, { changed: 1 }]);
  expect(await rows("notes")).toMatchObject([{ text: "Rang" }]);
});

test("a retry succeeds though its date has passed, and a first try does not", async () => {
  setClock(monday);
  const lead = await submit();
  const send = (actionId) => act(lead, "nextAction", { at: "2027-03-08", actionId });
  await send("one");
  setClock(monday + day);
  expect(await send("one")).toMatchObject({ ok: true, changed: 1 });
  expect(await send("two")).toMatchObject({ status: 400, message: "That date has passed" });
});

test("an action's result has only what staff may see of the lead", async () => {
  const lead = await submit();
  const result = await act(lead, "status", { status: "contacted" });
  expect(await fileOf(lead)).toMatchObject(result.lead);
});

test("neither a stale page nor an Undo overwrites what a colleague did", async () => {
  const [lead, colleague] = [await submit(), await invite("Colleague")];
  await act(lead, "status", { status: "contacted", actionId: "mine" });
  const page = await workOn(lead);
  await act(lead, "status", { status: "won", wonCents: "500" }, colleague);
  await act(lead, "nextAction", { at: "next-week" }, colleague);
  const theirs = await workOn(lead);
  for (const [intent, fields] of steps.filter(([name]) => name !== "called"))
    expect(
      (await act(lead, intent, { ...fields, shown: shownWorkOf(page, intent) })).status,
      intent,
    ).toBe(409);
  expect((await act(lead, "undo", { of: "mine" })).status).toBe(409);
  expect(await workOn(lead)).toEqual(theirs);
});

test("a lead's value is its quote or its one price row, and is otherwise unknown", async () => {
  const asked = [
    [{ ...individual, exactCourse: "junior-lifeguard" }, 125_00],
    [{ ...individual, courseInterest: "bloodborne_pathogens" }, 99_00],
    [{ ...employer, quoteLines: { "waterfront-lifeguard": 25 } }, 25 * 299_00],
    [individual, null],
    [{ ...individual, exactCourse: "lifeguard-youth-camp" }, null],
    [
      {
        ...employer,
        trainingMethod: "staff_instructor",
        quoteLines: { "lifeguard-instructor": 2 },
      },
      null,
    ],
    [{}, null],
  ];
  for (const [answers, cents] of asked)
    expect(valueOf((await fileOf(await submit(answers))).data)).toBe(cents);
  await patchLead((await listed())[0], { status: "won", wonCents: 200_00 });
  expect((await listed("sort=value")).map((lead) => valueOf(lead, lead.wonCents))).toEqual([
    25 * 299_00,
    200_00,
    125_00,
    99_00,
    null,
    null,
    null,
  ]);
});

test("made-up leads fill an empty desk once, are never sent, and go without a real one", async () => {
  const options = { env: testEnv({ LOCAL_MODE: "true" }) };
  await addDestination("crm", { events: Object.keys(leadEvents) });
  expect((await desk((staff) => staff.addSamples())).status).toBe(403);
  const added = await desk(
    (staff) => Promise.all([staff.addSamples(), staff.addSamples()]),
    options,
  );
  expect(added.map(({ changed }) => changed).toSorted()).toEqual([0, 300]);
  expect((await todayOf()).map((list) => list.length > 0)).toEqual([true, true, true]);

  const [first, second] = await listed();
  await act(first, "status", { status: "lost" }, options);
  await desk((staff) => staff.deleteLead(second.reference), options);
  expect(await rows("outbox")).toEqual([]);
  const real = await submit();
  await desk((staff) => staff.removeSamples());
  expect([await rows("leads"), await rows("timeline")]).toMatchObject([
    [{ reference: real.reference }],
    [],
  ]);
  expect((await rows("outbox")).map(({ thread }) => thread)).toEqual([
    real.reference,
    real.reference,
  ]);
});

test("the pulse counts new leads since a time, and moves with any change", async () => {
  setClock(monday);
  const old = await submit();
  const pulse = () => desk((staff) => staff.pulse(monday));
  const versions = [(await pulse()).version];
  for (const step of [
    () => submit({ firstName: "Sam" }),
    () => submit({ firstName: "Bot", name: "bot" }),
    () => act(old, "note", { text: "Rang" }),
    () => deleteHeld([]),
  ]) {
    setClock(Date.now() + 1000);
    await step();
    versions.push((await pulse()).version);
  }
  expect([new Set(versions).size, (await pulse()).arrived]).toEqual([5, 1]);
});

test("a promised call that is tried too early stays due, and an action is dated by its tap", async () => {
  setClock(monday);
  const [promised, other] = [await submit(), await submit({ firstName: "Sam" })];
  await askForCall(promised, { slot: "2027-03-08T20:00:00.000Z" });
  await act(promised, "called", { outcome: "no_answer" });
  expect(await workOn(promised)).toMatchObject({
    callDueAt: Date.parse("2027-03-08T20:00:00Z"),
    nextActionAt: null,
  });

  setClock(monday + day);
  await act(other, "called", { outcome: "no_answer", waited: day });
  expect(await workOn(other)).toMatchObject({
    firstContactAt: monday,
    nextActionAt: Date.parse("2027-03-09T14:00:00Z"),
  });
});

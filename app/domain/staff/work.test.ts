import { expect, test } from "vitest";
import { day, minute } from "#domain/time/durations.ts";
import { newWork, shownWorkOf, takeStep } from "./work.ts";

// Noon on a Wednesday in New York.
const now = Date.parse("2027-01-13T17:00:00Z");
const [soon, later, tomorrow] = [now + 5 * minute, now + 120 * minute, now + day];
const [ann, bo] = [
  { id: "ann", name: "Ann" },
  { id: "bo", name: "Bo" },
];
const quote = { number: "A-1", state: "issued", totalCents: 500, expiresOn: "2027-01-13" };
const due = { callDueAt: soon, nextActionAt: later, quoteDueAt: tomorrow };
const nothingDue = { callDueAt: null, nextActionAt: null, quoteDueAt: null };

const status = (to, more) => ({ intent: "status", status: to, ...more });
const call = (outcome) => ({ intent: "called", outcome, retryAt: tomorrow });
const take = (work, step, more) => takeStep({ ...newWork, ...work }, step, { now, ...more });

// Each row has the work before, the step, all that it changes, and what it adds to the timeline.
test.for([
  [
    "contacting notes the time",
    {},
    status("contacted"),
    { status: "contacted", firstContactAt: now },
    ["status"],
  ],
  [
    "the first contact is kept",
    { firstContactAt: 1 },
    status("contacted"),
    { status: "contacted" },
    ["status"],
  ],
  ["the same status does nothing", {}, status("new"), {}, []],
  [
    "a win sets aside what was due",
    due,
    status("won", { wonCents: 9 }),
    { status: "won", wonAt: now, wonCents: 9, ...nothingDue, setAside: due },
    ["status"],
  ],
  [
    "a new amount keeps the day of the win",
    { status: "won", wonAt: 1, wonCents: 9 },
    status("won", { wonCents: 8 }),
    { wonCents: 8 },
    ["status"],
  ],
  [
    "a loss forgets the win",
    { status: "won", wonAt: 1, wonCents: 9 },
    status("lost", { lostReason: "Price" }),
    { status: "lost", wonAt: null, wonCents: null, lostReason: "Price" },
    ["status"],
  ],
  [
    "reopening brings back what was due",
    { status: "lost", lostReason: "Price", setAside: due },
    status("new"),
    { status: "new", lostReason: null, ...due, setAside: null },
    ["status"],
  ],
  [
    "another amount withdraws an open quote",
    { status: "won", latestQuote: quote },
    status("won", { wonCents: 9 }),
    { wonCents: 9, latestQuote: { ...quote, state: "withdrawn" } },
    ["status", "quote_withdrawn"],
  ],
  [
    "the quote's own amount leaves it open",
    { status: "won", latestQuote: quote },
    status("won", { wonCents: 500 }),
    { wonCents: 500 },
    ["status"],
  ],
  ["assigning", { assignee: ann }, { intent: "assign", to: bo }, { assignee: bo }, ["assignment"]],
  ["assigning to the same person", { assignee: ann }, { intent: "assign", to: ann }, {}, []],
  [
    "reaching them clears today's work",
    { ...due, callDueAt: tomorrow },
    call("reached"),
    { status: "contacted", firstContactAt: now, callDueAt: null, nextActionAt: null },
    ["call_made", "status"],
  ],
  [
    "no answer plans another try",
    { callDueAt: soon },
    call("no_answer"),
    { firstContactAt: now, callDueAt: null, nextActionAt: tomorrow },
    ["call_made", "next_action"],
  ],
  [
    "a call tried too early stays due",
    { callDueAt: later },
    call("no_answer"),
    { firstContactAt: now },
    ["call_made"],
  ],
  [
    "a message is a contact",
    {},
    call("left_message"),
    { status: "contacted", firstContactAt: now, nextActionAt: tomorrow },
    ["call_made", "status", "next_action"],
  ],
  [
    "a closed lead is not tried again",
    { status: "lost" },
    call("no_answer"),
    { firstContactAt: now },
    ["call_made"],
  ],
  [
    "a next action clears a due reminder",
    { quoteDueAt: later },
    { intent: "nextAction", at: tomorrow },
    { nextActionAt: tomorrow, quoteDueAt: null },
    ["next_action"],
  ],
  [
    "holding",
    due,
    { intent: "hold" },
    { status: "held", ...nothingDue, setAside: due },
    ["status"],
  ],
  [
    "releasing",
    { status: "held", setAside: due },
    { intent: "release" },
    { status: "new", ...due, setAside: null },
    ["status"],
  ],
  ["releasing what is not held", {}, { intent: "release" }, {}, []],
  ["a note", {}, { intent: "note", text: "Hello" }, {}, ["note"]],
])("%s", ([, before, step, changes, kinds]) => {
  const { work, activities } = take(before, step);
  expect(work).toEqual({ ...newWork, ...before, ...changes });
  expect(activities.map(({ kind }) => kind)).toEqual(kinds);
});

test.for([
  ["a call takes a free lead", {}, call("reached"), ann],
  ["a win takes a free lead", {}, status("won"), ann],
  ["a loss does not", {}, status("lost"), null],
  ["a colleague's lead stays theirs", { assignee: bo }, call("reached"), bo],
])("%s", ([, before, step, assignee]) => {
  expect(take(before, step, { taker: ann }).work.assignee).toEqual(assignee);
});

test.for([
  ["a status for a held lead", { status: "held" }, status("won"), /release it first/],
  ["holding a closed lead", { status: "won" }, { intent: "hold" }, /cannot be held/],
  ["holding a quoted lead", { latestQuote: quote }, { intent: "hold" }, /cannot be held/],
  ["a stale status", { status: "lost" }, status("won"), /as lost first/],
  ["a stale assignment", { assignee: bo }, { intent: "assign", to: ann }, /first, to Bo/],
  ["a stale next action", due, { intent: "nextAction", at: null }, /next action first/],
])("refuses %s", ([, before, step, message]) => {
  const refusal = take(before, step, { shownWork: shownWorkOf(newWork, step.intent) });
  expect(refusal).toMatchObject({ status: 409, message: expect.stringMatching(message) });
});

test("a stale page may ask for what is already so", () => {
  const stale = { shownWork: shownWorkOf(newWork, "status") };
  expect(take({ status: "lost" }, status("lost"), stale).activities).toEqual([]);
});

test("a call from a stale page is logged, and clears no time that the page lacked", () => {
  const { work, activities } = take(due, call("reached"), {
    shownWork: shownWorkOf(newWork, "called"),
  });
  expect(work).toMatchObject(due);
  expect(activities[0].kind).toBe("call_made");
});

import { expect, test } from "vitest";
import { day, hour } from "#domain/time/durations.ts";
import {
  askForCall,
  desk,
  listed,
  readReceipt,
  rows,
  setClock,
  staffCall,
  submit,
} from "#tests/support/worker.ts";

const submissionId = "0123456789-abcdefghij";
const sent = async () =>
  (await rows("outbox")).map(({ message_id: id, body }) => ({ id, ...JSON.parse(body) }));

test("the same id with other answers corrects the lead, keeps the earlier ones, and sends it again", async () => {
  const first = await submit({ submissionId, attribution: { utm_source: "mail" } });
  await askForCall(first);
  const second = await submit({ submissionId, email: "pat@example.org" });
  expect(second).toMatchObject({ reference: first.reference, repeat: true, cookie: first.cookie });
  expect(await listed("q=example.org")).toMatchObject([
    { revision: 2, attribution: { utm_source: "mail" }, callRequest: { phone: "555-010-0199" } },
  ]);
  const { file } = await desk((staff) => staff.openLead(first.reference));
  expect(file.timeline[0].changes).toEqual([
    { label: "Email", from: "pat@example.com", to: "pat@example.org" },
  ]);

  const created = (await sent()).filter(({ type }) => type === "lead.created");
  expect(created.map(({ data }) => [data.reference, data.revision, data.email])).toEqual([
    [first.reference, 1, "pat@example.com"],
    [first.reference, 2, "pat@example.org"],
  ]);
  expect(created[0].id).not.toBe(created[1].id);
  const everything = [
    await rows("leads"),
    await sent(),
    await (await staffCall("/api/leads.csv")).text(),
  ];
  expect(JSON.stringify(everything)).not.toContain(submissionId);
});

test("the same id and answers, however many come at once, change nothing and keep the receipt", async () => {
  const replies = await Promise.all(Array.from({ length: 12 }, () => submit({ submissionId })));
  expect(new Set(replies.map(({ status, cookie }) => `${status} ${cookie}`)).size).toBe(1);
  expect([await listed(), await sent(), await rows("repeats")]).toMatchObject([
    [{ revision: 1 }],
    [{}],
    [],
  ]);
});

test("an id that only repeated someone's answers gains no rights over their lead", async () => {
  const first = await submit({ submissionId: "the-first-visitors-own-id" });
  await submit({ submissionId });
  expect(await submit({ submissionId, city: "Dallas" })).toMatchObject({ repeat: false });
  expect((await listed())[1]).toMatchObject({ reference: first.reference, city: "Austin" });
});

test("an id corrects nothing after a day", async () => {
  await submit({ submissionId });
  setClock(Date.now() + day + 1000);
  expect((await submit({ submissionId, city: "Dallas" })).repeat).toBe(false);
});

test("a held lead's correction is sent only once it is released", async () => {
  await submit({ submissionId, name: "autofill" });
  await submit({ submissionId, name: "autofill", city: "Dallas" });
  expect(await sent()).toEqual([]);
  await submit({ submissionId, city: "Waco" });
  expect(await sent()).toMatchObject([{ data: { city: "Waco", revision: 3 } }]);
});

test("a correction does not revive a receipt that has ended", async () => {
  const first = await submit({ submissionId });
  setClock(Date.now() + 3 * hour);
  const second = await submit({ submissionId, city: "Dallas" });
  expect([await readReceipt(first), await readReceipt(second)]).toEqual([
    undefined,
    expect.any(Object),
  ]);
});

test.for(["short", "has spaces in the middle", "x".repeat(129), 1234567890123456])(
  "the id %j is refused",
  async (id) => {
    expect(Object.keys((await submit({ submissionId: id })).errors)).toEqual(["submissionId"]);
  },
);

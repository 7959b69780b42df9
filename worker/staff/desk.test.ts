import { expect, test } from "vitest";
import {
  act,
  deleteHeld,
  desk,
  drain,
  fakeHost,
  healthOfMain,
  listed,
  multiplyLead,
  rows,
  saveUrl,
  submit,
  testEnv,
} from "#tests/support/worker.ts";

test("releasing a held lead delivers it once, however often it is pressed", async () => {
  const requests = fakeHost();
  await saveUrl();
  const { reference } = await submit({ name: "Dana Reyes" });
  await act({ reference }, "status", { status: "won" });
  await drain();
  expect([requests, await listed()]).toEqual([[], []]);
  for (let press = 0; press < 2; press++) {
    await desk((staff) => staff.act(reference, { intent: "release" }));
    await drain();
  }
  expect(requests).toHaveLength(1);
});

test("deleting a lead removes everything about it, and nothing else", async () => {
  fakeHost();
  await saveUrl();
  const leads = [await submit(), await submit({ firstName: "Sam" })];
  await drain();
  for (const { reference } of leads)
    await desk((staff) => staff.act(reference, { intent: "note", text: "Rang" }));
  await desk((staff) => staff.deleteLead(leads[0].reference));
  for (const table of ["leads", "outbox", "outbox_attempts", "notes"])
    expect(await rows(table)).toHaveLength(1);
  expect((await desk((staff) => staff.openLead(leads[1].reference))).file.timeline).toMatchObject([
    { text: "Rang" },
    { kind: "received" },
  ]);
});

test("deleting ticked leads spares any that is not held, and takes more than 100", async () => {
  await submit({ name: "bot" });
  await multiplyLead(150);
  const kept = await submit({ firstName: "Sam" });
  await deleteHeld((await rows("leads")).map(({ reference }) => reference));
  expect(await rows("leads")).toMatchObject([{ reference: kept.reference }]);
});

test("the overview says what state the webhook is in", async () => {
  const state = healthOfMain;
  await submit();
  expect(await state()).toBe("unset");
  await saveUrl();
  await drain();
  expect(await state()).toBe("failing");
  await testEnv().DB.exec("update outbox set state = 'parked'");
  expect(await state()).toBe("parked");
  fakeHost();
  await saveUrl();
  await drain();
  expect(await state()).toBe("working");
});

test("an action says what it really changed", async () => {
  const { reference } = await submit();
  const held = await submit({ firstName: "Sam", name: "bot" });
  const [{ id }] = await rows("outbox");
  const changes = await desk(async (staff) => [
    await staff.act(reference, { intent: "status", status: "new" }),
    await staff.act(reference, { intent: "nextAction", at: "none" }),
    await staff.act(reference, { intent: "release" }),
    await staff.dismiss(id),
    await staff.replay(404),
    await deleteHeld([reference]),
    await deleteHeld([reference, held.reference]),
  ]);
  expect(changes.map(({ changed }) => changed)).toEqual([0, 0, 0, 0, 0, 0, 1]);

  const gone = await desk((staff) =>
    Promise.all([
      staff.act(held.reference, { intent: "note", text: "Rang" }),
      staff.act(held.reference, { intent: "status", status: "won" }),
      staff.act(held.reference, { intent: "called", outcome: "reached" }),
      staff.act(held.reference, { intent: "release" }),
    ]),
  );
  expect(gone.map(({ status }) => status)).toEqual([404, 404, 404, 404]);
});

import { expect, test } from "vitest";
import { formatCount } from "#domain/staff/desk.ts";
import {
  drain,
  fakeHost,
  invoke,
  listed,
  multiplyLead,
  rows,
  saveUrl,
  submit,
  testEnv,
  watchedDatabase,
} from "#tests/support/worker.ts";
import { staffDesk } from "./desk.ts";

const desk = (work, options) => invoke((invocation) => work(staffDesk(invocation)), options);

test("releasing a held lead delivers it once, however often it is pressed", async () => {
  const requests = fakeHost();
  await saveUrl();
  const { reference } = await submit({ name: "Dana Reyes" });
  await desk((staff) => staff.setStatus(reference, "won"));
  await drain();
  expect([requests, await listed()]).toEqual([[], []]);
  for (let press = 0; press < 2; press++) {
    await desk((staff) => staff.release(reference));
    await drain();
  }
  expect(requests).toHaveLength(1);
});

test("deleting a lead removes everything about it, and nothing else", async () => {
  fakeHost();
  await saveUrl();
  const leads = [await submit(), await submit({ firstName: "Sam" })];
  await drain();
  for (const { reference } of leads) await desk((staff) => staff.addNote(reference, "Rang"));
  await desk((staff) => staff.deleteLead(leads[0].reference));
  for (const table of ["leads", "deliveries", "attempts", "notes"])
    expect(await rows(table)).toHaveLength(1);
  expect((await desk((staff) => staff.openLead(leads[1].reference))).notes).toMatchObject([
    { text: "Rang" },
  ]);
});

test("deleting ticked leads spares any that is not held, and takes more than 100", async () => {
  await submit({ name: "bot" });
  await multiplyLead(150);
  const kept = await submit({ firstName: "Sam" });
  await desk(async (staff) =>
    staff.deleteHeld((await rows("leads")).map(({ reference }) => reference)),
  );
  expect(await rows("leads")).toMatchObject([{ reference: kept.reference }]);
});

test("the overview says what state the webhook is in", async () => {
  const state = async () => (await desk((staff) => staff.overview())).webhook;
  await submit();
  expect(await state()).toBe("unset");
  await saveUrl();
  await drain();
  expect(await state()).toBe("failing");
  await testEnv().DB.exec("update deliveries set state = 'parked'");
  expect(await state()).toBe("parked");
  fakeHost();
  await saveUrl();
  await drain();
  expect(await state()).toBe("working");
});

test("opening the inbox reads no more rows with 20,000 leads than with 1,000", async () => {
  async function rowsRead(total) {
    await testEnv().DB.exec("delete from leads");
    await submit();
    await multiplyLead(total);
    const statements = [];
    const real = testEnv().DB;
    const DB = watchedDatabase((run) => run());
    const prepare = DB.prepare;
    DB.prepare = (query) => ({
      bind: (...values) => (
        statements.push(real.prepare(query).bind(...values)),
        prepare(query).bind(...values)
      ),
    });
    const [{ counts }] = await desk(
      (staff) =>
        Promise.all([
          staff.overview(),
          staff.callsDue(),
          staff.listLeads({ q: "" }),
          staff.listLeads({ q: "", cursor: 60 }),
          staff.listLeads({ q: "", status: "won" }),
        ]),
      { env: testEnv({ DB }) },
    );
    expect(formatCount(counts.new)).toBe("999+");
    return (await real.batch(statements)).reduce((sum, { meta }) => sum + meta.rows_read, 0);
  }
  const few = await rowsRead(1000);
  expect(few).toBeGreaterThan(1000);
  expect(await rowsRead(20_000)).toBeLessThanOrEqual(few + 10);
});

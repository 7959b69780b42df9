import { expect, test } from "vitest";
import { hour } from "#domain/time/durations.ts";
import {
  askForCall,
  desk,
  invoke,
  listed,
  readReceipt,
  rows,
  setClock,
  submit,
  testEnv,
} from "#tests/support/worker.ts";
import { sweepCron } from "#worker/crons.ts";
import { scheduled } from "#worker/scheduled.ts";
import { endReceipt } from "./receipt.ts";

const answers = { message: "Is there a class in June?" };

async function leadWithCall() {
  const first = await submit(answers);
  await askForCall(first, { phone: "555-010-0111" });
  return first;
}

test("a repeat gets the reference, and sees and changes nothing of the lead", async () => {
  const first = await leadWithCall();
  const before = [await rows("leads"), await rows("outbox")];
  setClock(Date.now() + hour);
  const second = await submit(answers);
  expect(second).toMatchObject({ reference: first.reference, repeat: true });
  expect(second.cookie).not.toContain(first.cookie.split("=")[1]);
  expect(await readReceipt(second)).toMatchObject({
    reference: first.reference,
    callAt: null,
    contact: { callPhone: null },
  });
  expect([await rows("leads"), await rows("outbox")]).toEqual(before);
});

test("a repeat's call request makes one separate lead, from its own post, linked both ways", async () => {
  const first = await submit({ ...answers, attribution: { utm_source: "first" } });
  await askForCall(first, { phone: "555-010-0111" });
  const [original] = await rows("leads");
  const second = await submit(answers);
  await Promise.all([1, 2].map(() => askForCall(second, { phone: "555-010-0222" })));

  const [separate, ...others] = await listed();
  expect(others).toHaveLength(1);
  expect((await rows("leads"))[0]).toEqual(original);
  expect(separate).toMatchObject({
    ...answers,
    repeatOf: first.reference,
    callRequest: { phone: "555-010-0222" },
  });
  expect(JSON.stringify(separate)).not.toMatch(/0111|utm_source/);
  expect(await readReceipt(second)).toMatchObject({
    reference: separate.reference,
    contact: { callPhone: "555-010-0222" },
  });
  expect((await readReceipt(first)).contact.callPhone).toBe("555-010-0111");

  const linked = async ({ reference }) =>
    (await desk((staff) => staff.openLead(reference))).file.sameAnswers;
  expect([await linked(first), await linked(separate)]).toEqual([
    [separate.reference],
    [first.reference],
  ]);
  const sent = (await rows("outbox")).filter(({ thread }) => thread === separate.reference);
  expect(sent.map(({ type }) => type)).toEqual(["lead.created", "lead.call_requested"]);
  expect((await submit(answers)).reference).toBe(first.reference);
});

test("a sender who repeats their own answers still holds their receipt", async () => {
  const first = await leadWithCall();
  const cookie = `${first.cookie}; ${(await submit(answers)).cookie}`;
  expect((await readReceipt({ ...first, cookie })).contact.callPhone).toBe("555-010-0111");
});

test("a repeat that fails the checks makes only a held lead", async () => {
  await submit(answers);
  await askForCall(await submit({ ...answers, name: "bot" }));
  expect([(await listed("status=held")).length, (await rows("outbox")).length]).toEqual([1, 1]);
});

test("a repeat does not revive the sender's old cookie", async () => {
  const first = await leadWithCall();
  setClock(Date.now() + 3 * hour);
  await submit(answers);
  expect(await readReceipt(first)).toBeUndefined();
});

test("a copy of a cookie opens nothing after 'Back to Form'", async () => {
  for (const { reference, cookie } of [await submit(), await submit()]) {
    expect(await readReceipt({ reference, cookie })).toBeDefined();
    await invoke((invocation) => endReceipt(invocation, reference), {
      headers: { Cookie: cookie },
    });
    expect(await readReceipt({ reference, cookie })).toBeUndefined();
  }
});

test("a repeat's cookie opens no other lead, however it is rewritten", async () => {
  const first = await leadWithCall();
  const [name, value] = (await submit(answers)).cookie.split("=");
  const [secret] = value.split(".");
  for (const cookie of [
    `${name}=${secret}`,
    `${name}=${secret}.${first.reference}`,
    `${first.cookie.split("=")[0]}=${secret}`,
  ])
    expect(await readReceipt({ ...first, cookie })).toBeUndefined();
});

test("a repeat is erased when its receipt ends, or its original is deleted", async () => {
  const first = await submit();
  await submit();
  setClock(Date.now() + 2 * hour);
  await submit();
  await scheduled({ cron: sweepCron }, testEnv());
  expect(await rows("repeats")).toHaveLength(1);
  await desk((staff) => staff.deleteLead(first.reference));
  expect(await rows("repeats")).toEqual([]);
});

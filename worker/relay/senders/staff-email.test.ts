import { expect, test, vi } from "vitest";
import { staffEmailId } from "#domain/delivery/destination.ts";
import { day } from "#domain/time/durations.ts";
import {
  correct,
  desk,
  drain,
  health,
  origin,
  saveUrl,
  setClock,
  staffCall,
  submit,
  submitMany,
  testEnv,
  withEmail,
} from "#tests/support/worker.ts";
import { digestCron } from "#worker/crons.ts";
import { scheduled } from "#worker/scheduled.ts";

/** As Cloudflare's binding fails. */
const refusing = (code) =>
  vi.fn().mockRejectedValueOnce(Object.assign(new Error("Refused"), { code }));
const shown = async (env) => (await desk((staff) => staff.destinations(), { env })).email;
const subjectsOf = (send) => send.mock.calls.map(([{ subject }]) => subject);

test("staff are told of a new lead once, with none of its text in a header", async () => {
  const { send, env, sendDue } = withEmail();
  const answers = {
    firstName: "Pat\r\nBcc: x@example.org",
    message: "Hello\nEmail: forged@example.org",
  };
  const { reference } = await submit(answers, { env });
  await submit(answers, { env });
  await submit({ name: "bot" }, { env });
  await sendDue();
  expect(send.mock.calls).toEqual([
    [
      {
        to: "staff@example.com",
        from: "site@example.com",
        subject: `New lead ${reference}`,
        text: expect.stringContaining(`${origin}/staff/leads/${reference}`),
      },
    ],
  ]);
  expect(send.mock.calls[0][0].text).not.toMatch(/^(Bcc|Email: forged)/m);
});

test("the real binding accepts our message", async () => {
  const { env, sendDue } = withEmail((message) => testEnv().EMAIL.send(message));
  await submit({}, { env });
  await sendDue();
  expect((await shown(env)).recent).toMatchObject([
    { wasAccepted: true, url: "staff@example.com" },
  ]);
});

test.for([
  ["E_RATE_LIMIT_EXCEEDED", "slowed", /more slowly/],
  ["E_DAILY_LIMIT_EXCEEDED", "slowed", /allowance/],
  ["E_INTERNAL_SERVER_ERROR", "failing", /fault of its own/],
  ["E_SENDER_NOT_VERIFIED", "failing", /NOTIFY_FROM is not a verified sender/],
  ["E_SENDER_DOMAIN_NOT_AVAILABLE", "failing", /domain of NOTIFY_FROM/],
  ["E_SENDER_DOMAIN_NOT_CONFIGURED", "failing", /Onboard it/],
  ["E_EMAIL_SENDING_NOT_READY", "failing", /DNS records/],
  ["E_RECIPIENT_PLAN_RESTRICTED", "failing", /paid plan/],
  ["E_RECIPIENT_NOT_ALLOWED", "failing", /Verify NOTIFY_EMAIL/],
  ["E_RECIPIENT_SUPPRESSED", "failing", /mailbox was full/],
  ["E_DELIVERY_FAILED", "failing", /mailbox has room/],
  ["E_NOT_YET_KNOWN", "failing", /E_NOT_YET_KNOWN/],
])("%s is shown with its reason, and retried", async ([code, health, reason]) => {
  const { send, env, sendDue } = withEmail(refusing(code));
  await submit({}, { env });
  const next = await sendDue();
  expect(await shown(env)).toMatchObject({
    health,
    recent: [{ reply: expect.stringMatching(reason) }],
  });
  setClock(next);
  await sendDue();
  expect([send.mock.calls.length, (await shown(env)).health]).toEqual([2, "working"]);
});

test("a message that Cloudflare finds invalid is shown, and not retried", async () => {
  const { env, sendDue } = withEmail(refusing("E_VALIDATION_ERROR"));
  await submit({}, { env });
  expect([await sendDue(), (await shown(env)).health]).toEqual([null, "parked"]);
});

test("past twenty in an hour staff are told so, then get one summary, and then e-mail as before", async () => {
  const { send, env, sendDue } = withEmail();
  await submitMany(50, { env });
  const endOfHour = await sendDue();
  expect(subjectsOf(send).slice(20)).toEqual(["More leads are in the inbox"]);
  expect(await health(env)).toBe(200);

  setClock(endOfHour);
  await sendDue();
  const { reference } = await submit({}, { env });
  await sendDue();
  expect(subjectsOf(send).slice(21)).toEqual([
    "Summary: more news of 30 leads",
    `New lead ${reference}`,
  ]);
});

test("with no address, mail is queued only in local mode, where staff can read it", async () => {
  await submit();
  const env = testEnv({ LOCAL_MODE: "true" });
  const { reference } = await submit({ firstName: "Sam" }, { env });
  await drain(env, staffEmailId);
  const [{ deliveryId }, ...others] = (await shown(env)).recent;
  const { body } = await desk((staff) => staff.bodyOf(deliveryId), { env });
  expect([body, others]).toEqual([expect.stringContaining(`Subject: New lead ${reference}`), []]);
});

test("the test button reports what became of its e-mail", async () => {
  const { env } = withEmail(refusing("E_SENDER_NOT_VERIFIED"));
  const press = async (options) =>
    (await staffCall("/api/destinations/0/test", { method: "POST", ...options })).json();
  expect(await press({ env })).toMatchObject({
    success: false,
    response: expect.stringContaining("verified"),
  });
  expect(await press({ env })).toMatchObject({ success: true, url: "staff@example.com" });
  expect((await press()).message).toContain("NOTIFY_EMAIL");
});

test("the daily e-mail comes only when something waits", async () => {
  const { send, env, sendDue } = withEmail();
  const daily = () => scheduled({ cron: digestCron }, env).then(sendDue);
  await saveUrl();
  await submit();
  await daily();
  expect(send).not.toHaveBeenCalled();

  await submit({ firstName: "A", name: "bot" });
  await submit({ firstName: "B", name: "bot" });
  setClock(Date.now() + day);
  await daily();
  expect(send.mock.calls[0][0].text).toMatch(/Held.*: 2\n[^]*Deliveries.*: 1\n/);
});

test("one lead that is corrected again and again uses no other lead's place, and counts once in the summary", async () => {
  const { send, env, sendDue } = withEmail();
  const restless = await submit({}, { env });
  for (let turn = 0; turn < 25; turn++) await correct(restless, { city: `Town ${turn}` }, { env });
  await sendDue();
  expect(send).toHaveBeenCalledTimes(5);

  await submitMany(19, { env });
  const endOfHour = await sendDue();
  expect(subjectsOf(send).slice(5)).toEqual(Array(19).fill(expect.stringMatching(/^New lead/)));
  setClock(endOfHour);
  await sendDue();
  expect(subjectsOf(send).slice(24)).toEqual(["Summary: more news of 1 lead"]);
});

test("an e-mail that cannot be worded does not hold up the next", async () => {
  const { send, env, sendDue } = withEmail();
  const { reference } = await submit({}, { env });
  await submit({ firstName: "Other" }, { env });
  await env.DB.prepare("update outbox set body = '{}' where thread <> ?").bind(reference).run();
  await sendDue();
  expect(subjectsOf(send)).toEqual([`New lead ${reference}`]);
});

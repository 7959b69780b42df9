import { expect, test, vi } from "vitest";
import { day } from "#domain/time/durations.ts";
import { rows, saveUrl, setClock, submit, testEnv } from "#tests/support/worker.ts";
import { digestCron } from "#worker/crons.ts";
import { scheduled } from "#worker/scheduled.ts";

function withEmail(send = vi.fn()) {
  return {
    send,
    env: testEnv({
      EMAIL: { send },
      NOTIFY_EMAIL: "staff@example.com",
      NOTIFY_FROM: "site@example.com",
    }),
  };
}

test("staff are told of a new lead once, with none of its text in a header", async () => {
  const { send, env } = withEmail();
  const answers = {
    firstName: "Pat\r\nBcc: x@example.org",
    message: "Hello\nEmail: forged@example.org",
  };
  const { reference } = await submit(answers, { env });
  await submit(answers, { env });
  await submit({ name: "bot" }, { env });
  expect(send.mock.calls).toEqual([
    [
      {
        to: "staff@example.com",
        from: "site@example.com",
        subject: `New lead ${reference}`,
        text: expect.stringContaining(`/staff/leads/${reference}`),
      },
    ],
  ]);
  expect(send.mock.calls[0][0].text).not.toMatch(/^(Bcc|Email: forged)/m);
});

test("the real binding accepts our message", async () => {
  const results = [];
  const { env } = withEmail(async (message) => results.push(await testEnv().EMAIL.send(message)));
  await submit({}, { env });
  expect(results).toHaveLength(1);
});

test("a failed e-mail affects neither the lead nor its delivery", async () => {
  const { env } = withEmail(() => Promise.reject(new Error("refused")));
  expect((await submit({}, { env })).status).toBe(200);
  expect(await rows("deliveries")).toMatchObject([{ state: "pending" }]);
});

test("the daily e-mail comes only when something waits", async () => {
  const { send, env } = withEmail();
  await saveUrl();
  await submit();
  await scheduled({ cron: digestCron }, env);
  expect(send).not.toHaveBeenCalled();

  await submit({ firstName: "A", name: "bot" });
  await submit({ firstName: "B", name: "bot" });
  setClock(Date.now() + day);
  await scheduled({ cron: digestCron }, env);
  expect(send.mock.calls[0][0].text).toMatch(/Held.*: 2\n[^]*Deliveries.*: 1\n/);
});

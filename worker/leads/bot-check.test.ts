import { expect, test } from "vitest";
import { placeholderToken } from "#domain/lead/submission.ts";
import { fakeHost, listed, rows, submit, testEnv } from "#tests/support/worker.ts";
import { database } from "#worker/db/database.ts";
import { readOverview } from "#worker/db/desk/overview.ts";

const env = testEnv({ RECAPTCHA_SITE_KEY: "site-key", RECAPTCHA_SECRET_KEY: "secret-key" });
const good = { success: true, score: 0.9, action: "contact_form_submit", hostname: "site.example" };
const refused = (code) => ({ success: false, "error-codes": [code] });

test("a good token is verified with our secret, and never stored", async () => {
  const requests = fakeHost(() => Response.json(good));
  await submit({ recaptchaToken: "token-1" }, { env });
  expect(requests).toMatchObject([
    {
      url: "https://www.google.com/recaptcha/api/siteverify",
      body: "secret=secret-key&response=token-1",
    },
  ]);
  expect(await listed()).toMatchObject([{ botCheck: "passed" }]);
  expect(JSON.stringify([await rows("leads"), await rows("outbox")])).not.toContain("token-1");
});

test.for([
  ["a low score", { ...good, score: 0.3 }, /score was 0.3/],
  ["another action", { ...good, action: "over free quota" }, /another action/],
  ["another host", { ...good, hostname: "elsewhere.example" }, /another host/],
  ["a spent token", refused("timeout-or-duplicate"), /timeout-or-duplicate/],
  ["a forged token", refused("invalid-input-response"), /invalid-input-response/],
])("%s holds the lead, with the reason", async ([, reply, reason]) => {
  fakeHost(() => Response.json(reply));
  expect((await submit({ recaptchaToken: "token" }, { env })).status).toBe(200);
  expect((await listed("status=held"))[0].heldReason).toMatch(reason);
  expect(await rows("outbox")).toEqual([]);
});

test.for([undefined, "", placeholderToken, "x".repeat(9000), 5])(
  "token %#, missing or malformed, holds the lead unasked",
  async (recaptchaToken) => {
    const requests = fakeHost();
    await submit({ recaptchaToken }, { env });
    expect([requests, (await listed("status=held")).length]).toEqual([[], 1]);
  },
);

test.for([
  ["our wrong secret", () => Response.json(refused("invalid-input-secret"))],
  ["a spent quota", () => Response.json({ ...good, "error-codes": ["Over free quota."] })],
  ["an outage", () => new Response("Bad gateway", { status: 502 })],
  ["a hang", ({ signal }) => new Promise((_, reject) => signal.addEventListener("abort", reject))],
])("%s lets the lead through, marked, and warns staff until it is mended", async ([, answer]) => {
  fakeHost(answer);
  await submit({ recaptchaToken: "token" }, { env });
  expect(JSON.parse((await rows("outbox"))[0].body).data.botCheck).toBe("unverified");
  expect((await readOverview(database(env))).botCheckFault).toMatch(/reCAPTCHA/);

  fakeHost(() => Response.json(good));
  await submit({ lastName: "Later", recaptchaToken: "token" }, { env });
  expect((await readOverview(database(env))).botCheckFault).toBeNull();
});

test("a repeat with a good token releases a lead that a bad one held", async () => {
  fakeHost(() => Response.json(good));
  await submit({}, { env });
  await submit({ recaptchaToken: "token" }, { env });
  expect(await listed()).toMatchObject([{ status: "new", heldReason: null, botCheck: "passed" }]);
});

test("with only one of the two keys, nothing is checked and nobody is held", async () => {
  const requests = fakeHost();
  await submit({}, { env: testEnv({ RECAPTCHA_SECRET_KEY: "secret-key" }) });
  expect([requests, await listed()]).toMatchObject([[], [{ botCheck: "off" }]]);
});

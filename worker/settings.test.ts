import { expect, test } from "vitest";
import { readSettings, settingNames } from "./settings.ts";

test("with nothing set, staff are locked out and local mode is off", () => {
  expect(readSettings({})).toMatchObject({
    staffKey: null,
    problems: [],
    site: { name: "Lifeguard Certification Training", localMode: false },
  });
});

test.for(settingNames)(
  "a malformed %s is named and ignored, and its value is not repeated",
  (name) => {
    const { problems, ...settings } = readSettings({ [name]: "not\nvalid" });
    expect(problems).toEqual([expect.stringContaining(name)]);
    expect(problems[0]).not.toContain("not\nvalid");
    expect({ ...settings, problems: [] }).toEqual(readSettings({}));
  },
);

test("values are taken as pasted, and no secret is among those that pages see", () => {
  const settings = readSettings({
    SITE_URL: " https://WWW.Example.com/ ",
    STAFF_KEY: "k".repeat(20),
    RECAPTCHA_SITE_KEY: "site",
    RECAPTCHA_SECRET_KEY: "hush",
    NOTIFY_EMAIL: "staff@example.com",
    NOTIFY_FROM: "site@example.com",
  });
  expect(settings).toMatchObject({ siteOrigin: "https://www.example.com", problems: [] });
  expect(JSON.stringify(settings.site)).not.toMatch(/kkk|hush|staff@/);
});

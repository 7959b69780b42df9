import { chatHours, weekdays } from "#content/business.ts";
import { publicPages } from "#scripts/lib/starting-catalogue.ts";
import { publishOn } from "./support/desk.ts";
import { expect, test } from "./support/test.ts";

/** Each match on a public page, in its text or its description, as "path: words". */
async function saying(site, pattern) {
  const found = [];
  for (const { path } of publicPages) {
    const html = await (await fetch(site.origin + path)).text();
    const words = html.replaceAll(/<(script|style)[^]*?<\/\1>/g, "").replaceAll(chatHours, "");
    found.push(...(words.match(pattern) ?? []).map((match) => `${path}: ${match}`));
  }
  return found;
}

test("with weekday hours, no page promises evenings or weekends", async ({ startSite }) => {
  const site = await startSite();
  const hours = weekdays.flatMap((_, day) => [
    [`opens.${day}`, day < 5 ? "10" : ""],
    [`closes.${day}`, day < 5 ? "16" : ""],
  ]);
  await publishOn(site, Object.fromEntries(hours));
  expect(await saying(site, /4:00 pm ET, Monday to Friday/g)).not.toEqual([]);
  expect(
    await saying(
      site,
      /evening|weekend|(7|seven) days a week|every day|\b(9|10)(:00)? ?(am|pm)\b(?! to 4)/gi,
    ),
  ).toEqual([]);
});

test("with no phone or address set, no page tells a visitor to use one", async ({ startSite }) => {
  const site = await startSite();
  await publishOn(site, { phone: "", email: "" });
  expect(await saying(site, /call us|or call\b|e-mail us|tel:|mailto:/g)).toEqual([]);
});

test("the answer on group discounts follows the prices", async ({ startSite }) => {
  const site = await startSite();
  const answer = async () =>
    (await (await fetch(`${site.origin}/category/pool-operator`)).text()).match(
      /Is there a group discount[^]*?Talk to us/,
    )[0];
  expect(await answer()).toContain("No. The price is the same");
  await publishOn(site, { "certified-pool-operator.onsite.5": "" });
  expect(await answer()).not.toContain("Yes");
  await publishOn(site, { "certified-pool-operator.onsite.4": "300" }, 1);
  expect(await answer()).toContain("Yes, for 50 or more");
});

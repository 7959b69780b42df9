import { cpSync, globSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { builtConfig } from "#scripts/lib/paths.ts";
import { allLeads, staffCall } from "#scripts/lib/site-client.ts";
import { catalogue } from "#scripts/lib/starting-catalogue.ts";
import { button, signInWithKey, staffLink } from "./support/desk.ts";
import { control, field, fillDetails, submitButton } from "./support/form.ts";
import { expect, heading, test, visit } from "./support/test.ts";

const formCourse = { id: "ice_rescue", title: "Ice Rescue", group: "lifeguard" };
const row = {
  id: "frozen-lake-rescue",
  name: "Frozen Lake Rescue Seat",
  formId: formCourse.id,
  description: "Reach someone who has gone through.",
  individual: 777_00,
  tickets: null,
  onsite: [777_00, 707_00, 607_00, 507_00, 407_00, 307_00],
};
const course = {
  category: "lifeguard",
  id: "frozen-lake",
  title: "Frozen Lake Rescuer",
  formId: formCourse.id,
  priceId: row.id,
  description: "Rescue a person from thin ice.",
  practice: "Reaching from the bank",
  objectives: ["Judge the ice"],
};
const path = "/course/lifeguard/frozen-lake";

/** Copies the build, with the same scripts, and adds to the Worker's starting catalogue. Gives the copy's config. */
function buildWith(added, folder) {
  const server = join(folder, "server");
  cpSync(dirname(builtConfig), server, { recursive: true });
  cpSync("build/client", join(folder, "client"), { recursive: true });
  const [module] = globSync(join(server, "assets/starting-catalogue-*.js"));
  renameSync(module, join(server, "assets/original.js"));
  writeFileSync(
    module,
    `import * as original from "./original.js";
    export * from "./original.js";
    const content = Object.values(original).find((value) => value.priceRows);
    for (const [list, item] of Object.entries(${JSON.stringify(added)})) content[list].push(item);`,
  );
  return join(server, basename(builtConfig));
}

test("a course that only the Worker is given is on its page, and in the sitemap, the form, the estimate, a lead, a quote and the reports", async ({
  page,
  startSite,
}, { outputDir }) => {
  const added = { courses: course, formCourses: formCourse, priceRows: row };
  const site = await startSite({ config: buildWith(added, outputDir) });

  const sitemap = await page.request.get(`${site.origin}/sitemap.xml`);
  expect(await sitemap.text()).toContain(`${path}</loc>`);
  expect(JSON.stringify(await staffCall(site, "/api/openapi.json"))).toContain(formCourse.id);
  await visit(page, `${site.origin}/sitemap`);
  await expect(page.getByRole("link", { name: course.title })).toHaveAttribute("href", path);
  const reply = await visit(page, site.origin + path);
  expect(reply.headers().etag, "the page is cached").toBeTruthy();
  await expect(heading(page)).toContainText(course.title);
  await expect(page.getByRole("main")).toContainText("$777");

  await page.getByRole("link", { name: "Register Now" }).first().click();
  await expect(field(page, "Course")).toHaveValue(formCourse.id);
  await expect(page.locator("#contact-form")).toContainText("$777");

  await visit(page, `${site.origin}/quote?${row.id}=2`);
  await control(page, row.id).first().fill("10");
  await expect(page.getByRole("main")).toContainText("$6,070");
  await page.getByRole("link", { name: "Request onsite training" }).click();
  await fillDetails(page, { "Company name": "Example Camp", "Certification date": "2047-06-01" });
  await submitButton(page).click();
  await page.waitForURL(/schedule/);
  await expect(page.getByText("Estimated total")).toContainText("$6,070");
  const [lead] = await allLeads(site);
  expect(lead).toMatchObject({
    employerCoursesData: [{ courseId: formCourse.id, courseTitle: formCourse.title, quantity: 10 }],
    quote: { lines: [{ rowId: row.id, name: row.name }], totalCents: 6070_00 },
  });

  await signInWithKey(page, site, `/staff/leads/${lead.reference}`);
  await page.getByRole("link", { name: "Make Quote" }).click();
  await button(page, "Issue Quote").click();
  const quote = await page.getByRole("link", { name: `${lead.reference}-1` }).getAttribute("href");
  await staffLink(page, "Reports").click();
  await expect(page.getByRole("rowheader", { name: formCourse.title })).toBeVisible();
  await visit(page, new URL(quote, site.origin).href);
  await expect(page.getByRole("article")).toContainText(/Frozen Lake Rescue Seat.*\$607.*\$6,070/);
});

test("no script holds the list of courses, of the form's courses or of price rows", () => {
  // The footer, the finder and the offers name some courses in their own words, so each list is known by its renewals.
  const renewals = [catalogue.courses, catalogue.formCourses, catalogue.rows].map((list) =>
    list.map(({ title, name }) => title ?? name).filter((title) => /Recert|Renewal/.test(title)),
  );
  const holding = (titles, folder) =>
    globSync(`${folder}/**/*.js`).filter((script) => {
      const text = readFileSync(script, "utf8");
      return titles.some((title) => text.includes(title));
    });
  for (const titles of renewals) {
    expect(holding(titles, "build/server")).not.toEqual([]);
    expect(holding(titles, "build/client")).toEqual([]);
  }
});

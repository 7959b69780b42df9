import { formatMoney } from "#domain/pricing/money.ts";
import { findPriceRow } from "#domain/pricing/price-book.ts";
import { unitPrice } from "#domain/pricing/ways-to-buy.ts";
import { catalogue } from "#scripts/lib/starting-catalogue.ts";
import { details, field, newEmail, submitButton } from "./support/form.ts";
import { expect, hydrated, test, visit } from "./support/test.ts";

test.use({ viewport: { width: 390, height: 844 } });

async function tabTo(page, target) {
  await target.waitFor();
  for (let presses = 0; presses < 200; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press("Tab");
  }
  throw new Error(`The keyboard never reached ${target}`);
}

async function press(page, target, key = "Enter") {
  await tabTo(page, target);
  await page.keyboard.press(key);
}

async function typeInto(page, answers) {
  for (const [label, text] of Object.entries(answers)) {
    await tabTo(page, field(page, label));
    await page.keyboard.type(text);
  }
}

async function answerFinder(page, answers) {
  await visit(page, "/");
  await press(
    page,
    page.getByRole("main").getByRole("link", { name: "Select Your Course" }).first(),
  );
  const finder = page.getByRole("region", { name: "Course finder" });
  for (const name of [...answers, "Register Now"])
    await press(page, finder.getByRole("link", { name }));
}

test("a parent of a 12-year-old reaches Junior Lifeguard and a requested call", async ({
  page,
  receiver,
}) => {
  const email = newEmail();
  await answerFinder(page, ["Be a lifeguard", "10 to 14"]);
  await typeInto(page, {
    "Participant's name": "Ana Rivera",
    "Certification date": "06012047",
    ...details(email),
  });
  await press(page, submitButton(page));

  await expect(page).toHaveURL(/schedule/);
  await hydrated(page);
  await press(page, page.locator("[name=day]:checked"), "ArrowRight");
  await press(
    page,
    page
      .getByRole("group", { name: /^Times on/ })
      .getByRole("radio")
      .first(),
    "Space",
  );
  await typeInto(page, { "Phone number to call": "555-010-0199" });
  await page.keyboard.press("Enter");

  await expect(page.getByRole("status").filter({ hasText: "Call requested" })).toBeFocused();
  expect(await receiver.next(email, "lead.call_requested")).toMatchObject({
    exactCourse: "junior-lifeguard",
    participantName: "Ana Rivera",
    certificationDate: "2047-06-01",
    callRequest: { phone: "555-010-0199" },
    attribution: { landingPage: "/" },
  });
});

test("a camp director takes a quote for 27 seats through to a webhook that carries its total", async ({
  page,
  receiver,
}) => {
  const email = newEmail();
  const row = findPriceRow(catalogue, "waterfront-lifeguard-youth-camp");
  const totalCents = 27 * unitPrice(row, "onsite", 27);
  await visit(page, "/quote");
  const headCount = page.locator(`input[name=${row.id}]`);
  await press(page, page.locator("details").filter({ has: headCount }).locator("summary"));
  await tabTo(page, headCount);
  await page.keyboard.type("27");
  await press(page, page.getByRole("main").locator("a[href*='route=onsite'][href*='=27']").first());

  await expect(page.getByRole("group", { name: "Your quote" })).toContainText(
    `Estimated total${formatMoney(totalCents)}`,
  );
  await typeInto(page, {
    "Certification date": "06012047",
    "Company name": "Example Camp",
    ...details(email),
  });
  await page.keyboard.press("Enter");
  expect(await receiver.next(email)).toMatchObject({
    formType: "employer",
    trainingMethod: "instructor_to_you",
    employerCoursesData: [{ courseId: "lifeguard", quantity: 27 }],
    quote: { route: "onsite", lines: [{ rowId: row.id, quantity: 27 }], totalCents },
  });
});

test("a pool lifeguard renews", async ({ page, receiver }) => {
  const email = newEmail();
  await answerFinder(page, [
    "Be a lifeguard",
    "18 or older",
    "A pool with a deep end",
    "Renewing one",
  ]);
  await typeInto(page, { "Certification date": "06012047", ...details(email) });
  await page.keyboard.press("Enter");
  expect(await receiver.next(email)).toMatchObject({
    courseInterest: "lifeguard_renewal",
    exactCourse: "lifeguard-swimming-pool-renewal",
  });
});

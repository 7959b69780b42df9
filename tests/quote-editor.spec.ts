import { staffCall } from "#scripts/lib/site-client.ts";
import { button, issueOn, send, signInWithKey } from "./support/desk.ts";
import { expect, expectAccessible, test, visit } from "./support/test.ts";

const beginnings = {
  "a draft that was begun": (page) =>
    page.getByLabel("Discount").selectOption("Lowest Price Guarantee"),
  "the last quote": (page, site, reference) => issueOn(site, reference),
};

for (const [name, begin] of Object.entries(beginnings))
  test(`the editor says when ${name} differs from a corrected request, and can start again`, async ({
    page,
    startSite,
  }) => {
    const site = await startSite();
    const { reference } = await send(site, 1, {
      formType: "employer",
      companyName: "Example Camp",
      trainingMethod: "instructor_to_you",
      pricingMethod: "published_instructor_to_you",
      quoteLines: { "waterfront-lifeguard": 12 },
    });
    const editor = `${site.origin}/staff/leads/${reference}/quote`;
    const asked = page.getByRole("region", { name: "Asked for" });
    const count = page.getByLabel("Count", { exact: true });
    await signInWithKey(page, site);
    await visit(page, editor);
    await begin(page, site, reference);
    await expect(asked).toContainText("12 × Waterfront Lifeguard");
    await expect(asked).not.toContainText("differs");

    await staffCall(
      site,
      `/api/leads/${reference}`,
      { quoteLines: { "waterfront-lifeguard": 14 } },
      "PATCH",
    );
    await visit(page, editor);
    await expect(asked).toContainText(/14 × Waterfront Lifeguard.*The draft below differs/);
    await expect(count).toHaveValue("12");
    await expectAccessible(page);
    page.once("dialog", (dialog) => dialog.accept());
    await button(asked, "Start Again from the Request").click();
    await expect(count).toHaveValue("14");
    await expect(asked).not.toContainText("differs");
  });

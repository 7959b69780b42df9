import { publicPages } from "#domain/site/pages.ts";
import { expect, expectAccessible, test, visit } from "./support/test.ts";

test.describe.configure({ mode: "parallel" });

/** Runs in the page: the headings, items and cells on show that the server's HTML does not hold. */
function missingFrom(html) {
  const sent = new DOMParser().parseFromString(html, "text/html").querySelector("main").textContent;
  return [...document.querySelectorAll("main :is(h1, h2, h3, summary, li, dd, th, td)")]
    .map((element) => element.textContent)
    .filter((text) => !sent.includes(text));
}

for (const { path, isIndexed } of publicPages) {
  test(`${path} arrives whole and is accessible`, async ({ page }) => {
    const response = await visit(page, path);
    expect(response.status()).toBe(200);
    await expect(page.locator("h1")).toHaveCount(1);
    if (isIndexed) expect(await page.evaluate(missingFrom, await response.text())).toEqual([]);

    // axe skips whatever a closed accordion hides.
    await page.locator("main details").evaluateAll((accordions) => {
      for (const details of accordions) Object.assign(details, { name: "", open: true });
    });
    await expectAccessible(page);
  });
}

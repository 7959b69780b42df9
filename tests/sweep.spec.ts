import { publicPages } from "#scripts/lib/starting-catalogue.ts";
import { expect, expectAccessible, test, visit } from "./support/test.ts";

test.describe.configure({ mode: "parallel" });

/** Runs in the page: the headings, items and cells on show that the server's HTML does not hold. */
function missingFrom(html) {
  const sent = new DOMParser().parseFromString(html, "text/html").querySelector("main").textContent;
  return [...document.querySelectorAll("main :is(h1, h2, h3, summary, li, dd, th, td)")]
    .map((element) => element.textContent)
    .filter((text) => !sent.includes(text));
}

/** Runs in the page: each word that is split over two lines, and each table cell that is cut off. */
function brokenText() {
  const broken = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (walker.nextNode()) {
    const { parentElement } = walker.currentNode;
    if (!parentElement.checkVisibility() || parentElement.closest("thead, .sr-only")) continue;
    for (const { 0: word, index } of walker.currentNode.data.matchAll(/[\p{L}\d$]{5,}/gu)) {
      range.setStart(walker.currentNode, index);
      range.setEnd(walker.currentNode, index + word.length);
      if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) broken.push(word);
    }
  }
  const isCutOff = (cell) =>
    cell.scrollWidth > cell.clientWidth + 1 ||
    cell.getBoundingClientRect().right > cell.closest("section").getBoundingClientRect().right;
  return [
    ...broken,
    ...[...document.querySelectorAll("td")].filter(isCutOff).map((cell) => cell.textContent),
  ];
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

    // The narrowest width of each layout, and a common phone's.
    for (const width of [320, 368, 390, 640, 768, 1024, 1280]) {
      await page.setViewportSize({ width, height: 800 });
      expect.soft(await page.evaluate(brokenText), `at ${width} px`).toEqual([]);
    }
  });
}

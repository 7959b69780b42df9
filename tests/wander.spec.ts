import { goBy, noConnection, realLoads } from "./support/moving.ts";
import { expect, hydrated, test, turnOnSaveData, visit } from "./support/test.ts";

const stepsTaken = 30;
const walks = [
  { seed: 1, start: "/onsite-group-pricing", viewport: { width: 1280, height: 800 } },
  { seed: 2, start: "/individual-pricing", viewport: { width: 390, height: 844 } },
];

/** What each kind of step presses. */
const controls = {
  form: "main form:not([method]) button:not(site-island *):visible",
  anchor: "main a[href^='#']:visible",
  menu: ":is(header, footer) a[href^='/']:visible",
  link: "main a[href^='/']:not([target]):visible",
};

/** Picks from a list, the same way for the same seed. */
function picker(seed) {
  let state = seed;
  return (list) => list[(state = (state * 48_271) % 2_147_483_647) % list.length];
}

/** All that is shown, apart from what the focus, a draft, the scroll or the screen's density may change. */
function describe(page) {
  return page.evaluate(() => {
    const copy = document.getElementById("page").cloneNode(true);
    for (const part of copy.querySelectorAll("#no-connection, #contact-form, canvas, open-badge p"))
      part.remove();
    for (const part of copy.querySelectorAll("[tabindex='-1']")) part.removeAttribute("tabindex");
    // Set again by name, since their order means nothing.
    for (const part of copy.querySelectorAll("*"))
      for (const name of part.getAttributeNames().toSorted())
        part.setAttributeNode(part.removeAttributeNode(part.getAttributeNode(name)));
    const tags = document.head.querySelectorAll("title, meta, link, [type$=json]");
    return {
      title: document.title,
      head: [...tags].map((tag) => tag.outerHTML).toSorted(),
      body: copy.outerHTML.split(/(?=<)/),
    };
  });
}

for (const { seed, start, viewport } of walks)
  test(`a wanderer at ${viewport.width} px finds each page as it is when loaded afresh`, async ({
    page,
    context,
    browser,
    site,
    expectedErrors,
  }) => {
    test.slow();
    expectedErrors.push(/ERR_INTERNET_DISCONNECTED/);
    const pick = picker(seed);
    await using other = await browser.newPage({ viewport });
    await turnOnSaveData(other);
    async function expectAsAfresh() {
      const address = page.url().split("#")[0];
      if (other.url() !== address) await visit(other, address);
      await hydrated(page);
      await expect(async () => expect(await describe(page)).toEqual(await describe(other))).toPass({
        timeout: 15_000,
        intervals: [20],
      });
    }

    // Into the browser's cache, since code that could not be fetched rightly leads to a real load.
    await using earlier = await context.newPage();
    for (const path of ["/contact-register", "/quote", "/websocket-debug"])
      await visit(earlier, path);
    await page.bringToFront();
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.setViewportSize(viewport);
    await visit(page, site.origin + start);
    const loads = realLoads(page);
    const taken = [];
    let isOffline = false;

    async function press(kind) {
      const menu = page.locator("header summary:visible");
      if (kind === "menu" && (await menu.count())) await menu.click();
      const control = pick(await page.locator(controls[kind]).all());
      const box = kind === "form" && pick(await page.locator("main [type=checkbox]:visible").all());
      if (box) await box.press("Space");
      const goal = await control.evaluate((it) => it.href ?? it.form.action);
      await control.press("Enter");
      return (url) =>
        kind === "form" ? url.pathname === new URL(goal).pathname : url.href === goal;
    }
    async function travel(by) {
      const goal = await page.evaluate(
        (steps) => navigation.entries()[navigation.currentEntry.index + steps].url,
        by,
      );
      const moved = page.waitForEvent("framenavigated");
      await goBy(page, by);
      await moved;
      return (url) => url.href === goal;
    }
    async function stayFor(work) {
      const goal = page.url();
      await work();
      return (url) => url.href === goal;
    }
    const steps = {
      back: () => travel(-1),
      forward: () => travel(1),
      reload: () => stayFor(() => page.reload()),
      signal: () => stayFor(() => context.setOffline((isOffline = !isOffline))),
    };

    const kinds = Object.keys({ ...controls, ...steps });
    while (taken.length < stepsTaken) {
      const open = await page.evaluate(() => [
        ...(navigation.canGoBack ? ["back", "back"] : []),
        ...(navigation.canGoForward ? ["forward", "forward"] : []),
      ]);
      for (const [kind, selector] of Object.entries(controls))
        if (await page.locator(selector).count()) open.push(kind, kind);
      open.push("signal", isOffline ? "signal" : "reload");
      // Each kind is taken at its first chance, so that no walk misses one.
      const kind = kinds.find((each) => open.includes(each) && !taken.includes(each)) ?? pick(open);
      const from = page.url();
      taken.push(kind);
      await test.step(`${kind}, from ${from}`, async () => {
        const isGoal = await (steps[kind] ?? press)(kind);
        await expect(page.locator("[data-loading]")).toHaveCount(0);
        const hasStayed = isOffline && kind !== "anchor" && (await noConnection(page).isVisible());
        await expect(page).toHaveURL(hasStayed ? from : isGoal);
        // A link that failed leaves the menu open.
        await page.keyboard.press("Escape");
        await expectAsAfresh();
        expect(loads).toHaveLength(taken.filter((each) => each === "reload").length);
      });
    }
    expect(new Set(taken)).toEqual(new Set(kinds));
  });

import type { Page } from "playwright";
import { bodyOf } from "#scripts/lib/site-client.ts";
import { catalogue } from "#scripts/lib/starting-catalogue.ts";
import { pageKinds } from "./pages.ts";
import { launchBrowser, onPhone, timeToFrame } from "./phone.ts";
import { withSite } from "./quiet-site.ts";
import { medians, ms, printTable, timed } from "./report.ts";

const fullQuote = `/quote?${catalogue.rows.map(({ id }, index) => `${id}=${3 + 7 * index}`).join("&")}`;

async function idle(page: Page): Promise<void> {
  await page.waitForLoadState("networkidle");
  await page.waitForTimeout(1500);
}

async function keystroke(page: Page, name: string): Promise<number> {
  await idle(page);
  await page.locator(`input[name='${name}']`).focus();
  const type = (round: number): Promise<number> =>
    timeToFrame(
      page,
      `document.activeElement.select(); document.execCommand("insertText", false, "${round + 11}")`,
    );
  return (await medians(15, { type })).type;
}

async function finderAnswer(page: Page): Promise<number> {
  await idle(page);
  const click = `const before = document.body.textContent; document.querySelector("a[href*='goal=']").click()`;
  return timeToFrame(page, click, "document.body.textContent !== before");
}

export function benchTyping(): Promise<void> {
  return withSite(async ({ origin }) => {
    const browser = await launchBrowser();
    const row = catalogue.rows[0]?.id ?? "";
    const employerForm = `/contact-register?type=employer&route=onsite&${fullQuote.split("?")[1]}`;
    const interactions: [string, string, (page: Page) => Promise<number>][] = [
      ["An answer in the finder", pageKinds.Finder, finderAnswer],
      ["A keystroke in a quote of 1 row", `/quote?${row}=3`, (page) => keystroke(page, row)],
      [
        `A keystroke in a quote of ${catalogue.rows.length} rows`,
        fullQuote,
        (page) => keystroke(page, row),
      ],
      [
        "A keystroke in the employer form",
        "/contact-register?type=employer",
        (page) => keystroke(page, "companyName"),
      ],
      [
        `A keystroke in that form's ${catalogue.rows.length} quote lines`,
        employerForm,
        (page) => keystroke(page, `quoteLines.${row}`),
      ],
    ];
    const times = [];
    for (const [Action, path, measure] of interactions) {
      times.push({
        Action,
        "To the next frame, CPU slowed 4x": ms(await onPhone(browser, origin + path, 4, measure)),
      });
    }
    await browser.close();
    printTable("Interactions", times);

    const served = await medians(21, {
      "An empty quote, cached": () => timed(() => bodyOf(fetch(`${origin}/quote`))),
      "A quote of 1 row": () => timed(() => bodyOf(fetch(`${origin}/quote?${row}=3`))),
      [`A quote of ${catalogue.rows.length} rows`]: () =>
        timed(() => bodyOf(fetch(origin + fullQuote))),
    });
    printTable(
      "Quotes from the server",
      Object.entries(served).map(([Request, time]) => ({ Request, Time: ms(time) })),
    );
  });
}

import { By, Key, until } from "selenium-webdriver";
import { formatMoney } from "#domain/pricing/money.ts";
import { findPriceRow } from "#domain/pricing/price-book.ts";
import { unitPrice } from "#domain/pricing/ways-to-buy.ts";
import { catalogue } from "#scripts/lib/starting-catalogue.ts";
import { engines, withEngine } from "./support/engines.ts";
import { newEmail } from "./support/form.ts";
import { expect, test } from "./support/test.ts";

for (const [name, engine] of Object.entries(engines)) {
  test(`${name}: home, finder, quote, form and call request`, async ({ site, receiver }) => {
    test.slow();
    if (!engine.isPresent && !process.env.REQUIRE_ENGINES) {
      console.log(`${name} was not tested: it needs ${engine.needs}.`);
      test.skip();
    }
    const email = newEmail();
    await withEngine(engine, async (driver) => {
      await driver.manage().setTimeouts({ implicit: 15_000 });
      await driver.manage().window().setRect({ width: 500, height: 900 });
      const find = async (locator) => {
        const element = await driver.findElement(locator);
        await driver.executeScript("arguments[0].scrollIntoView({ block: 'center' })", element);
        return element;
      };
      const byText = (tag, text) => By.xpath(`//main//${tag}[contains(., '${text}')]`);
      const press = async (tag, text) => {
        const element = await find(byText(tag, text));
        // Sooner, and a press in the same place would be half of a double click.
        await driver.sleep(550);
        await element.click();
      };
      const type = async (field, text) =>
        (await find(By.css(`input[name='${field}']`))).sendKeys(text);
      const shows = (text) =>
        expect
          .poll(() => driver.executeScript("return document.querySelector('main').innerText"))
          .toContain(text);

      await driver.get(site.origin);
      await driver.executeScript(
        "window.errors = []; addEventListener('error', (event) => errors.push(event.message))",
      );
      await press("a", "Select Your Course");
      for (const answer of [
        "Be a lifeguard",
        "16 or 17",
        "A youth camp",
        "A new certification",
        "A lake or beach",
      ])
        await press("a", answer);
      await shows("Waterfront Lifeguard + Youth Camp");
      await press("a", "View Course Details");
      await press("a", "Get a Group Quote");

      // One driver selects the count as it takes the focus, and the other does not.
      await type("waterfront-lifeguard-youth-camp", `${Key.END}${Key.BACK_SPACE}50`);
      await shows(
        formatMoney(
          50 * unitPrice(findPriceRow(catalogue, "waterfront-lifeguard-youth-camp"), "onsite", 50),
        ),
      );
      await press("a", "Request onsite training");

      const answers = {
        companyName: "Example Camp",
        firstName: "Pat",
        lastName: "Rivera",
        email,
        cellPhone: "555-010-0199",
        city: "Austin",
        state: "TX",
        country: "USA",
      };
      for (const [field, text] of Object.entries(answers)) await type(field, text);
      // Each engine's date control takes its keys differently.
      await driver.executeScript("document.querySelector('[type=date]').value = '2047-06-01'");
      // Still the first document: no step fell back to a page load.
      expect(await driver.executeScript("return window.errors")).toEqual([]);
      await press("button", "Submit");
      // The address loses its #sent once the picker has regrouped its days for this time zone.
      await driver.wait(until.urlMatches(/schedule\?ref=[\w-]+$/), 15_000);
      await shows("Your reference is");
      await find(By.xpath("//li[contains(., 'Form submitted')]"));

      await (await find(By.css("[name=day][value='2']"))).click();
      await (await find(By.css("[name=slot-2]"))).click();
      await press("button", "Request This Time");
      await shows("Call requested");
    });
    expect(await receiver.next(email, "lead.call_requested")).toMatchObject({
      certificationDate: "2047-06-01",
      quote: { lines: [{ quantity: 50 }] },
      callRequest: { phone: "555-010-0199" },
    });
  });
}

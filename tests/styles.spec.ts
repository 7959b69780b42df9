import { globSync, readFileSync } from "node:fs";
import { parseSync, Visitor } from "vite";
import { publicPages } from "#scripts/lib/starting-catalogue.ts";
import { issueOn, linkMailed, send, signInWithKey } from "./support/desk.ts";
import { expect, phone, test, visit } from "./support/test.ts";

/** Runs in the page: the classes, of these and of its own elements, that no rule of its stylesheet names. */
function classesWithoutRules(others = []) {
  const css = [...document.querySelectorAll("style")].map((style) => style.textContent).join();
  const styled = new Set(css.match(/\.(\\.|[\w-])+/g));
  const used = [...document.querySelectorAll("[class]")].flatMap(({ classList }) => [...classList]);
  // The router's NavLink adds this one by itself.
  styled.add(".active");
  return [...new Set([...used, ...others])].filter((name) => !styled.has(`.${CSS.escape(name)}`));
}

/** The text that an expression can give, leaving out the conditions that choose it. */
function textsOf(node) {
  if (node.type === "Literal") return [node.value ?? ""];
  if (node.type === "TemplateElement") return [node.value.cooked];
  const { expression, consequent, alternate, right, quasis = [], expressions = [] } = node;
  return [expression, consequent, alternate, right, ...quasis, ...expressions]
    .filter((part) => part?.type)
    .flatMap(textsOf);
}

function classesWrittenIn(files) {
  const texts = [];
  const visitor = new Visitor({
    JSXAttribute({ name, value }) {
      if (/class/i.test(name.name)) texts.push(...textsOf(value));
    },
  });
  for (const file of files) visitor.visit(parseSync(file, readFileSync(file, "utf8")).program);
  return texts.join(" ").match(/\S+/g);
}

test("every class on a public page is in its stylesheet", async ({ page }) => {
  const filledIn = ["/quote?bls-cpr=24", "/contact-register?route=tickets&bls-cpr=6&lowest=true"];
  for (const path of [...publicPages.map((each) => each.path), ...filledIn, "/no-such-page"]) {
    await page.setContent(
      (await (await page.request.get(path)).text()).replaceAll(/<(link|script|img)\b/g, "<meta"),
    );
    expect.soft(await page.evaluate(classesWithoutRules), path).toEqual([]);
  }
});

test("every class on the desk and the private pages is in their stylesheet", async ({
  page,
  startSite,
}) => {
  const site = await startSite();
  const { reference } = await send(site, 1, { exactCourse: "junior-lifeguard" });
  const links = [await linkMailed(site, /http\S+\/request\/\w+/), await issueOn(site, reference)];
  const routes = [
    ...readFileSync("app/routes.ts", "utf8").matchAll(/route\("([^"]+)", "routes\/staff\//g),
  ].map(([, path]) => `${site.origin}/${path.replace(":reference", reference)}`);
  expect(routes.length).toBeGreaterThan(10);
  await signInWithKey(page, site);
  for (const url of [...links, ...routes.filter((route) => !/\/(join|bulk)$/.test(route))]) {
    await visit(page, url);
    expect.soft(await page.evaluate(classesWithoutRules), url).toEqual([]);
  }
});

// These reach the errors, dialogs and empty states that a visit does not show.
for (const [path, exclude] of [
  ["/", ["app/features/{staff,quotes}/**", "app/routes/{staff,private}/**"]],
  ["/staff/sign-in", []],
]) {
  test(`the stylesheet of ${path} has every class that its components can write`, async ({
    page,
  }) => {
    const written = classesWrittenIn(globSync("app/**/*.tsx", { exclude }));
    expect(written.length).toBeGreaterThan(1000);
    await visit(page, path);
    expect(await page.evaluate(classesWithoutRules, written)).toEqual([]);
  });
}

/** Runs in the page: each bar on show, with the amount that is written nearest to it. */
function drawnBars(main) {
  return [...main.querySelectorAll("[aria-hidden] > [style*=width]")]
    .filter((bar) => bar.parentElement.getBoundingClientRect().width > 20)
    .map((bar) => ({
      dollars: Number(
        bar
          .closest("section[aria-label], figure > div, dd, p")
          .textContent.match(/\$([\d,.]+)/)[1]
          .replaceAll(",", ""),
      ),
      share: bar.getBoundingClientRect().width / bar.parentElement.getBoundingClientRect().width,
      height: bar.getBoundingClientRect().height,
      colour: getComputedStyle(bar).backgroundColor,
    }));
}

for (const [device, options] of Object.entries({ desktop: {}, phone }))
  test.describe(`on a ${device}`, () => {
    test.use(options);

    for (const path of ["/pricing", "/quote?swimming-pool-lifeguard=12"])
      test(`the price bars of ${path} are in proportion, each in a solid colour of its own`, async ({
        page,
      }) => {
        await visit(page, path);
        const bars = await page.locator("main").evaluate(drawnBars);
        const highest = Math.max(...bars.map(({ dollars }) => dollars));
        for (const { dollars, share, height, colour } of bars) {
          expect(Math.abs(share - dollars / highest)).toBeLessThan(0.01);
          expect(height).toBeGreaterThan(4);
          expect(colour).toMatch(/^rgb\(/);
        }
        expect(new Set(bars.map(({ colour }) => colour)).size).toBe(3);
        expect(new Set(bars.map(({ dollars, colour }) => dollars + colour)).size).toBe(3);
      });
  });

import { expect, test, visit } from "./support/test.ts";

test("the router's private manifest has the shape that prefetching reads", async ({ page }) => {
  await visit(page, "/");
  const routes = await page.evaluate(() => window.__reactRouterManifest.routes);
  const script = expect.stringMatching(/^\/assets\/.+\.js$/);
  expect(routes["routes/home"]).toMatchObject({
    index: true,
    hasDefaultExport: true,
    module: script,
  });
  expect(routes["routes/course"]).toMatchObject({
    path: "course/:category/:id",
    imports: expect.arrayContaining([script]),
    module: script,
  });
});

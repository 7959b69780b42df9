import { expect, expectAccessible, test, visit } from "./support/test.ts";

test("an unknown path answers 404 with a way back", async ({ page, expectedErrors }) => {
  expectedErrors.push(/status of 404/);
  const response = await visit(page, "/no-such-page");
  expect(response.status()).toBe(404);
  await expect(page.getByRole("heading", { name: "404 Page Not Found" })).toBeVisible();
  await expect(page.getByRole("link", { name: "View Courses" })).toHaveAttribute(
    "href",
    "/courses",
  );
  await expectAccessible(page);
});

import * as fc from "fast-check";
import { priceRows } from "#content/prices.ts";
import { publicPages } from "#scripts/lib/starting-catalogue.ts";
import { expect, heading, test, visit } from "./support/test.ts";

test("every kind of reply carries the security headers", async ({ request }) => {
  for (const path of [
    "/",
    "/",
    "/quote?bls-cpr=2",
    "/staff",
    "/missing",
    "/api/health",
    "/api/leads",
    "/sitemap.xml",
  ]) {
    const headers = (await request.get(path)).headers();
    expect(headers, path).toMatchObject({
      "strict-transport-security": expect.stringContaining("max-age="),
      "x-content-type-options": "nosniff",
      "referrer-policy": "strict-origin-when-cross-origin",
      "content-security-policy": expect.stringContaining("frame-ancestors 'none'"),
    });
    expect(headers["content-security-policy"], path).not.toMatch(/script-src[^;]*unsafe|https:/);
  }
});

test("a page's 429 says when to try again, as the API's does", async ({ request }) => {
  await expect.poll(() => new Date().getSeconds(), { timeout: 30_000 }).toBeLessThan(50);
  for (let guess = 0; guess < 10; guess++)
    await request.post("/staff/sign-in", { form: { key: "wrong" } });
  for (const path of ["/staff/sign-in", "/staff/sign-in.data", "/staff"]) {
    const reply = await request.post(path, {
      form: { key: "wrong" },
      headers: { Authorization: "Bearer wrong" },
    });
    expect([path, reply.status(), reply.headers()["retry-after"]]).toEqual([path, 429, "60"]);
  }
});

test("the policy is enforced on a cached page", async ({ page, expectedErrors }) => {
  expectedErrors.push(/Content Security Policy/);
  await page.request.get("/about");
  await visit(page, "/about");
  const ran = await page.evaluate(() => {
    document.head.append(
      Object.assign(document.createElement("script"), { textContent: "window.ran = true" }),
    );
    return window.ran;
  });
  expect(ran).toBeUndefined();
});

test("pages revalidate with 304, and hashed assets are immutable", async ({ request }) => {
  const page = await request.get("/faq?utm_source=private-tag");
  expect(await page.text()).not.toContain("private-tag");
  expect(
    (await request.get("/faq", { headers: { "If-None-Match": page.headers().etag } })).status(),
  ).toBe(304);
  const [asset] = (await (await request.get("/quote")).text()).match(/\/assets\/[\w.-]+\.js/);
  expect((await request.get(asset)).headers()["cache-control"]).toContain("immutable");
});

test("a cached page hydrates cleanly at any URL that shares its key", async ({ page }) => {
  const query =
    "utm_source=a&special=1&lowest=false&goal=lifeguard&age=never&type=employer&course=bls-cpr&view=x";
  for (const { path } of publicPages.filter(
    (candidate) => !/^\/(course|category)\//.test(candidate.path),
  )) {
    await visit(page, `${path}?${query}`);
    await expect(heading(page)).toBeVisible();
  }
});

test("arbitrary paths, queries and posts never give a 500, and never become markup", async ({
  request,
}) => {
  const names = [
    "type",
    "course",
    "offer",
    "route",
    "instructor",
    "goal",
    "age",
    "for",
    "special",
    "__proto__",
    "constructor",
    priceRows[0].id,
  ];
  const text = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.constantFrom("</script><img id=pwned>", "constructor", "1e999", "-1", "employer"),
  );
  const query = fc
    .array(fc.tuple(fc.oneof(fc.constantFrom(...names), text), text))
    .map((pairs) => String(new URLSearchParams(pairs)));
  const paths = [
    "/quote",
    "/contact-register",
    "/contact-register/schedule",
    "/course-selection",
    "/individual-pricing",
    "/staff",
    "/staff/sign-in",
    "/category/constructor",
    "/course/__proto__/%ff",
    "/%",
    "/robots.txt",
  ];
  const sent = fc.record({
    path: fc.constantFrom(...paths),
    query,
    method: fc.constantFrom("GET", "GET", "POST", "PUT"),
    type: fc.constantFrom(
      "application/x-www-form-urlencoded",
      "multipart/form-data",
      "application/json",
    ),
  });

  for (const { path, query, method, type } of await fc.sample(sent, { seed: 2027, numRuns: 250 })) {
    const reply = await request.fetch(`${path}?${query}`, {
      method,
      data: method === "GET" ? undefined : query,
      headers: { "Content-Type": type },
    });
    expect(reply.status(), `${method} ${path}?${query}`).toBeLessThan(500);
    expect(await reply.text()).not.toContain("<img id=pwned>");
  }
});

import { coursePath } from "#domain/catalogue/catalogue.ts";
import { curriculum, publicPages } from "#scripts/lib/starting-catalogue.ts";
import { expect, test } from "./support/test.ts";

const indexed = publicPages.filter((page) => page.isIndexed).map((page) => page.path);

/** What a crawler that runs no scripts finds at an address. */
async function fetchPage(page, address) {
  const response = await page.request.get(address, { maxRedirects: 0 });
  const html = response.headers()["content-type"]?.includes("html") ? await response.text() : "";
  const found = await page.evaluate((source) => {
    const parsed = new DOMParser().parseFromString(source, "text/html");
    const values = (selector, name) =>
      [...parsed.querySelectorAll(selector)].map((node) => node.getAttribute(name));
    return {
      title: parsed.title,
      description: values("meta[name=description]", "content")[0],
      robots: values("meta[name=robots]", "content")[0],
      canonical: values("link[rel=canonical]", "href")[0],
      sharePicture: values("meta[property='og:image']", "content")[0],
      links: [...values("a, link[rel=icon]", "href"), ...values("img", "src")],
      ids: values("[id]", "id"),
      data: [...parsed.querySelectorAll("script[type='application/ld+json']")].map((script) =>
        JSON.parse(script.textContent),
      ),
    };
  }, html);
  return { status: response.status(), ...found };
}

async function pngSize(request, url) {
  const png = await (await request.get(url)).body();
  expect(png.toString("ascii", 1, 4)).toBe("PNG");
  return [png.readUInt32BE(16), png.readUInt32BE(20)];
}

test("a crawl from the home page reaches every indexed page and no broken link", async ({
  page,
  site,
}) => {
  // One query for each path is enough, and keeps the finder's many answers out of the crawl.
  const queue = new Map([["/", { address: "/", from: "the start" }]]);
  const broken = [];
  for (const { address, from } of queue.values()) {
    const { status, links, ids } = await fetchPage(page, address);
    if (status !== 200) broken.push(`${address} from ${from}: ${status}`);
    for (const link of links) {
      if (link.startsWith("#") && !ids.includes(link.slice(1))) broken.push(address + link);
      const { origin, pathname, search } = new URL(link, site.origin + address);
      const key = pathname + (search && "?");
      if (origin === site.origin && !queue.has(key))
        queue.set(key, { address: pathname + search, from: address });
    }
  }
  expect(broken).toEqual([]);
  expect(indexed.filter((path) => !queue.has(path))).toEqual([]);
});

test("each indexed page has its own title, description and canonical URL", async ({
  page,
  site,
}) => {
  const seen = new Set();
  for (const { path, isIndexed } of publicPages) {
    const { title, description, canonical, robots } = await fetchPage(page, path);
    expect.soft(canonical === site.origin + path && !robots, `${path} is indexed`).toBe(isIndexed);
    if (!isIndexed) continue;
    for (const text of [title, description]) {
      expect.soft(Boolean(text) && !seen.has(text), `${path}: "${text}" is its own`).toBe(true);
      seen.add(text);
    }
  }
});

test("the canonical URL ignores letter case, a trailing slash and campaign tags", async ({
  page,
  site,
}) => {
  for (const address of ["/About", "/about/", "/ABOUT/?utm_source=mail"]) {
    const body = await (await page.request.get(address)).text();
    expect(body).toContain(`rel="canonical" href="${site.origin}/about"`);
  }
});

test("both sitemaps list the indexed pages, and robots.txt names the XML one", async ({
  page,
  request,
  site,
}) => {
  const xml = await (await request.get("/sitemap.xml")).text();
  expect(xml.match(/(?<=<loc>)[^<]+/g)).toEqual(indexed.map((path) => site.origin + path));
  expect((await fetchPage(page, "/sitemap")).links).toEqual(expect.arrayContaining(indexed));
  expect(await (await request.get("/robots.txt")).text()).toContain(
    `Sitemap: ${site.origin}/sitemap.xml`,
  );
});

test("search engines get the organization, the course list and breadcrumbs", async ({
  page,
  request,
  site,
}) => {
  const home = await fetchPage(page, "/");
  expect(await pngSize(request, home.sharePicture)).toEqual([1200, 630]);
  expect(home.data[0]["@type"]).toBe("Organization");
  expect(Math.min(...(await pngSize(request, home.data[0].logo)))).toBeGreaterThanOrEqual(112);

  const urls = curriculum.courses.map((course) => site.origin + coursePath(course));
  const [list] = (await fetchPage(page, "/courses")).data;
  expect(list.itemListElement.map(({ url }) => url)).toEqual(urls);

  expect(list.itemListElement.filter(({ item }) => item)).toEqual([]);

  const [trail, course] = (await fetchPage(page, urls[0])).data;
  expect(course).toMatchObject({
    "@type": "Course",
    url: urls[0],
    name: curriculum.courses[0].title,
  });
  expect(trail["@type"]).toBe("BreadcrumbList");
  expect(trail.itemListElement.at(-1)).toMatchObject({ position: 4, item: urls[0] });
});

import { Validator } from "@seriousme/openapi-schema-validator";
import { leadEvents } from "#domain/delivery/delivery.ts";
import { allLeads, postCall, postLead, sampleLead, staffCall } from "#scripts/lib/site-client.ts";
import { app } from "#worker/app.ts";
import { issueOn, linkMailed } from "./support/desk.ts";
import { checkerOf, operationsIn, schemaIn } from "./support/openapi.ts";
import { expect, test } from "./support/test.ts";

const describedBy = async (site) => (await fetch(`${site.origin}/api/openapi.json`)).json();

test("the description is valid OpenAPI, and has every call but the desk's own", async ({
  site,
}) => {
  const document = await describedBy(site);
  expect(await new Validator().validate(document)).toEqual({ valid: true });
  const described = operationsIn(document.paths).map(({ method, path }) => `${method} ${path}`);
  const served = app.routes
    .filter(({ method, path }) => method !== "ALL" && /^\/api\/(?!desk)/.test(path))
    .map(({ method, path }) => `${method} ${path.replace(/:(\w+)(\{.*?\})?/, "{$1}")}`);
  expect(described.toSorted()).toEqual([...new Set(served)].toSorted());

  const ids = operationsIn({ ...document.paths, ...document.webhooks }).map(
    ({ operationId }) => operationId,
  );
  for (const id of ids) expect(id).toMatch(/^[a-z][a-zA-Z]+$/);
  expect(ids).toEqual([...new Set(ids)]);
});

test("real requests, replies and webhook bodies fit it, with no field that it lacks", async ({
  startSite,
  receiveFrom,
}) => {
  const site = await startSite();
  const receiver = await receiveFrom(site);
  const document = await describedBy(site);
  const { allows, faultsIn } = checkerOf(document);
  async function call(method, pattern, body, reference) {
    const { requestBody, responses } = document.paths[pattern][method];
    const reply = await staffCall(
      site,
      pattern.replace(/\{.*\}/, reference),
      body,
      method.toUpperCase(),
    );
    if (body) expect(allows(schemaIn(requestBody), body), `${method} ${pattern}`).toBe(true);
    expect(faultsIn(responses[200], reply), `${method} ${pattern}`).toEqual([]);
    return reply;
  }

  await call("patch", "/api/destinations/{id}", { events: Object.keys(leadEvents) }, 1);
  await call("post", "/api/destinations/{id}/test", undefined, 1);
  await postCall(
    site.origin,
    await postLead(site.origin, 1, {
      ...sampleLead(1),
      exactCourse: "junior-lifeguard",
      consent: true,
    }),
  );
  await receiver.next("visitor1@example.com", "lead.call_requested");
  await fetch(await linkMailed(site, /http\S+\/request\/\w+/), {
    method: "POST",
    body: new URLSearchParams({ cancel: "" }),
  });
  const { reference } = await call("post", "/api/contact", {
    ...sampleLead(2),
    formType: "employer",
    companyName: "Example Camp",
    trainingMethod: "staff_instructor",
    pricingMethod: "lowest_price",
    quoteLines: { "bls-cpr": 6 },
    quoteInstructor: "lifeguard-instructor",
    courseQuantities: { lifeguard: 3 },
    attribution: { utm_source: "mail" },
  });
  await call("post", "/api/leads", {
    firstName: "Caller",
    cellPhone: "555-010-0199",
    source: "Referral",
  });
  await call(
    "patch",
    "/api/leads/{reference}",
    { status: "won", wonCents: 500_00, nextActionAt: null, city: "Waco" },
    reference,
  );
  for (const path of [
    "/api/leads",
    "/api/leads/{reference}",
    "/api/leads/{reference}/person",
    "/api/destinations",
    "/api/webhook-url",
    "/api/health",
    "/api/test-webhook",
  ])
    await call("get", path, undefined, reference);
  await receiver.next("visitor2@example.com", "lead.updated");
  const [{ reference: first }] = await allLeads(site, "q=visitor1");
  await fetch(await issueOn(site, first), {
    method: "POST",
    body: new URLSearchParams({ name: "Sample Buyer" }),
  });
  await call("delete", "/api/leads/{reference}", undefined, reference);
  for (const [type, { post }] of Object.entries(document.webhooks)) {
    await expect.poll(() => receiver.verified(type).length).toBeGreaterThan(0);
    for (const data of receiver.verified(type))
      expect(faultsIn(post.requestBody, { type, timestamp: new Date(), data }), type).toEqual([]);
  }
});

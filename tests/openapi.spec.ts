import { Validator } from "@seriousme/openapi-schema-validator";
import { Ajv2020 } from "ajv/dist/2020.js";
import { allLeads, postCall, postLead, sampleLead, staffCall } from "#scripts/lib/site-client.ts";
import { app } from "#worker/app.ts";
import { issueOn, linkMailed } from "./support/desk.ts";
import { expect, test } from "./support/test.ts";

const describedBy = async (site) => (await fetch(`${site.origin}/api/openapi.json`)).json();

test("the description is valid OpenAPI, and has every call but the desk's own", async ({
  site,
}) => {
  const document = await describedBy(site);
  expect(await new Validator().validate(document)).toEqual({ valid: true });
  const described = Object.entries(document.paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
  );
  const served = app.routes
    .filter(({ method, path }) => method !== "ALL" && /^\/api\/(?!desk)/.test(path))
    .map(({ method, path }) => `${method} ${path.replace(/:(\w+)(\{.*?\})?/, "{$1}")}`);
  expect(described.toSorted()).toEqual([...new Set(served)].toSorted());
});

test("real requests, replies and webhook bodies fit it, with no field that it lacks", async ({
  startSite,
  receiveFrom,
}) => {
  const site = await startSite();
  const receiver = await receiveFrom(site);
  const document = await describedBy(site);
  for (const name of ["Lead", "ListedLead"])
    document.components.schemas[name].additionalProperties = false;
  const ajv = new Ajv2020({ strict: false, validateFormats: false });
  function faults({ content }, value) {
    ajv.validate({ ...content["application/json"].schema, components: document.components }, value);
    return ajv.errors ?? [];
  }
  async function call(method, pattern, body, reference) {
    const { requestBody, responses } = document.paths[pattern][method];
    const reply = await staffCall(
      site,
      pattern.replace(/\{.*\}/, reference),
      body,
      method.toUpperCase(),
    );
    expect(
      [...(body ? faults(requestBody, body) : []), ...faults(responses[200], reply)],
      `${method} ${pattern}`,
    ).toEqual([]);
    return reply;
  }

  await call("patch", "/api/destinations/{id}", { events: Object.keys(document.webhooks) }, 1);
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
      expect(
        faults(post.requestBody, { type, timestamp: "", data }).filter(
          ({ instancePath }) => instancePath !== "/timestamp",
        ),
        type,
      ).toEqual([]);
  }

  const { requestBody } = document.paths["/api/contact"].post;
  for (const wrong of [{ email: undefined }, { courseInterest: "juggling" }, { message: 5 }])
    expect(
      faults(requestBody, JSON.parse(JSON.stringify({ ...sampleLead(1), ...wrong }))),
    ).not.toEqual([]);
});

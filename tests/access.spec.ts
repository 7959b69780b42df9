import { globSync, readFileSync } from "node:fs";
import { handlers } from "#app/features/staff/desk-action.server.ts";
import routes from "#app/routes.ts";
import {
  allLeads,
  keyHeader,
  postLead,
  sampleLead,
  setWebhookUrl,
} from "#scripts/lib/site-client.ts";
import { publicPages } from "#scripts/lib/starting-catalogue.ts";
import { app } from "#worker/app.ts";
import { expect, test } from "./support/test.ts";

// Who may do what. Each may do all that those before it may.
const ranks = ["anyone", "read", "write", "specialist", "owner"];

/** `shows` is in the page only for those who may open it. */
const pages = {
  staff: { needs: "specialist", shows: "Visitor1" },
  "staff/leads/:reference": { needs: "specialist", shows: "visitor1@example.com" },
  "staff/leads": { needs: "specialist", shows: "visitor1@example.com" },
  "staff/leads/new": { needs: "specialist", shows: "Phone call", hasNoData: true },
  "staff/leads/:reference/edit": { needs: "specialist", shows: "visitor1@example.com" },
  "staff/leads/:reference/person": {
    needs: "owner",
    shows: "visitor1@example.com",
  },
  "staff/leads/:reference/quote": { needs: "specialist", shows: "Visitor1" },
  "staff/bulk": { needs: "specialist", shows: "visitor1@example.com" },
  "staff/reports": { needs: "specialist", shows: "medianWait", hasNoAction: true },
  "staff/prices": { needs: "owner", shows: '"changes' },
  "staff/settings": { needs: "owner", shows: '"changes' },
  "staff/editions": { needs: "owner", shows: "currentId" },
  "test-webhook": { needs: "owner", shows: "whsec_" },
  "staff/team": { needs: "owner", shows: "specialist@example.com" },
  "staff/log": { needs: "owner", shows: "Invited specialist", hasNoAction: true },
};
const openPages = [
  "contact-register/schedule",
  "contact-register/correct",
  "request/:token",
  "quotes/:token",
  "staff/sign-in",
  "staff/join",
  "staff/*",
  "*",
  "sitemap.xml",
  "robots.txt",
];

const actions = {
  status: "specialist",
  note: "specialist",
  assign: "specialist",
  called: "specialist",
  hold: "specialist",
  release: "specialist",
  nextAction: "specialist",
  undo: "specialist",
  add: "specialist",
  edit: "specialist",
  bulk: "specialist",
  review: "owner",
  keepEditing: "owner",
  publish: "owner",
  issueQuote: "specialist",
  withdrawQuote: "specialist",
  emailQuote: "specialist",
  testVisitorEmail: "owner",
  confirmations: "owner",
  addSamples: "owner",
  removeSamples: "owner",
  delete: "owner",
  erase: "owner",
  replay: "owner",
  replayAll: "owner",
  dismiss: "owner",
  invite: "owner",
  link: "owner",
  role: "owner",
  removePerson: "owner",
  addToken: "owner",
  revokeToken: "owner",
};

const calls = {
  "POST /api/contact": "anyone",
  "GET /api/health": "anyone",
  "GET /api/openapi.json": "anyone",
  "GET /api/edition": "anyone",
  "GET /logo/:hash": "anyone",
  "POST /api/desk/logo": "owner",
  "POST /contact-register/answers": "anyone",
  "GET /contact-register/call.ics": "anyone",
  "GET /request/:token/call.ics": "anyone",
  "GET /ws": "anyone",
  "GET /api/leads": "read",
  "GET /api/leads/:reference": "read",
  "PATCH /api/leads/:reference": "write",
  "POST /api/leads": "write",
  "POST /api/desk/leads/:reference": "specialist",
  "GET /api/desk/pulse": "specialist",
  "GET /api/leads/:reference/person": "owner",
  "DELETE /api/leads/:reference": "owner",
  "GET /api/leads.csv": "owner",
  "GET /api/destinations": "owner",
  "POST /api/destinations": "owner",
  "PATCH /api/destinations/:id": "owner",
  "DELETE /api/destinations/:id": "owner",
  "POST /api/destinations/:id/secret": "owner",
  "POST /api/destinations/:id/test": "owner",
  "GET /api/deliveries/:id": "owner",
  "GET /api/webhook-url": "owner",
  "POST /api/webhook-url": "owner",
  "DELETE /api/webhook-url": "owner",
  "POST /api/webhook-secret": "owner",
  "GET /api/test-webhook": "owner",
  "GET /api/test-webhook?route=A": "owner",
};

const flatten = (entries) => entries.flatMap((entry) => [entry, ...flatten(entry.children ?? [])]);
const namesOf = (names) => [...new Set(names)].toSorted();

test("the table has every page, action and call", () => {
  const published = publicPages.map(({ path, pattern = path }) => pattern.slice(1));
  const paths = flatten(routes).flatMap(({ path }) =>
    path && !published.includes(path) ? [path] : [],
  );
  expect(namesOf(paths)).toEqual(namesOf([...Object.keys(pages), ...openPages]));
  expect(namesOf(Object.keys(handlers))).toEqual(namesOf(Object.keys(actions)));
  const served = app.routes.filter(({ method, path }) => method !== "ALL" || !path.endsWith("*"));
  expect(
    namesOf(served.map(({ method, path }) => `${method} ${path.replace(/\{.*?\}/, "")}`)),
  ).toEqual(namesOf(Object.keys(calls).map((name) => name.split("?")[0])));
});

test("every staff page, data request, action and call lets in those whom the table names, and no other", async ({
  startSite,
}) => {
  test.slow();
  const site = await startSite();
  const key = keyHeader(site);
  async function ask(headers, path, { form, ...init } = {}) {
    const reply = await fetch(site.origin + path, {
      redirect: "manual",
      ...(form && { method: "POST", body: new URLSearchParams(form) }),
      ...init,
      headers: {
        "CF-Connecting-IP": crypto.randomUUID(),
        ...(!form && { "Content-Type": "application/json" }),
        ...headers,
      },
    });
    expect(reply.headers.get("Cache-Control"), path).toBe("no-store");
    return {
      status: reply.status,
      text: await reply.text(),
      cookie: reply.headers.get("Set-Cookie")?.split(";")[0],
    };
  }
  const onTeamPage = async (form) => (await ask(key, "/staff/team", { form })).text;
  async function person(name, role) {
    const email = `${name}@example.com`;
    const [link] = (await onTeamPage({ intent: "invite", name, email, role })).match(
      /\/staff\/join\?token=\w+/,
    );
    const headers = {
      Cookie: (await ask({}, link, { form: { email, password: "lane rope whistle" } })).cookie,
    };
    expect((await ask(headers, "/api/leads")).status).toBe(200);
    return headers;
  }
  const token = async (kind) => ({
    Authorization: `Bearer ${(await onTeamPage({ intent: "addToken", name: kind, kind })).match(/leads_\w+/)[0]}`,
  });

  const removed = await person("removed", "owner");
  const [, id] = (await ask(key, "/staff/team")).text.match(/name="person" value="([^"]+)"/);
  await onTeamPage({ intent: "removePerson", person: id });
  const actors = [
    ["a visitor", "anyone", {}],
    ["a removed person", "anyone", removed],
    ["a read token", "read", await token("read")],
    ["a write token", "write", await token("write")],
    ["a specialist", "specialist", await person("specialist", "specialist")],
    ["an owner", "owner", await person("owner", "owner")],
    ["the staff key", "owner", key],
  ];

  // A page with an action of its own would have intents that the table does not know.
  for (const [pattern, { hasNoAction }] of Object.entries(pages)) {
    const { status, text } = await ask(key, `/${pattern}.data`, { form: { intent: "unknown" } });
    expect([status, text.includes("There is no such action.")], pattern).toEqual(
      hasNoAction ? [405, false] : [400, true],
    );
  }

  for (const [who, rank, headers] of actors) {
    await setWebhookUrl(site, "http://127.0.0.1:1/private-hook");
    const { reference } = await (
      await postLead(site.origin, 1, { ...sampleLead(1), city: who })
    ).json();
    const filled = (path) => path.replace(":reference", reference).replace(":id", "1");
    const may = (needed) => ranks.indexOf(rank) >= ranks.indexOf(needed);
    function check(what, needed, { status, text }) {
      const refusal = rank === "anyone" ? 401 : 403;
      expect
        .soft([401, 403].includes(status) ? status : "let in", `${who}: ${what}`)
        .toBe(may(needed) ? "let in" : refusal);
      expect.soft(status, `${who}: ${what}`).toBeLessThan(500);
      if (!may("owner"))
        expect.soft(text, `${who}: ${what}`).not.toMatch(/private-hook|whsec_|owner@example/);
      if (!may("read")) expect.soft(text, `${who}: ${what}`).not.toMatch(/visitor1/i);
    }

    for (const [pattern, { needs, shows, hasNoData }] of Object.entries(pages)) {
      const path = `/${filled(pattern)}`;
      const routeId = flatten(routes)
        .find((entry) => entry.path === pattern)
        .file.replace(".tsx", "");
      for (const url of [
        `${path}?all`,
        ...(hasNoData ? [] : [`${path}.data?all`, `${path}.data?all&_routes=${routeId}`]),
      ]) {
        const { text } = await ask(headers, url);
        expect.soft(text.includes(shows), `${who}: ${url}`).toBe(may(needs));
        check(url, "anyone", { status: 200, text });
      }
    }
    for (const [name, needed] of Object.entries(calls)) {
      const [method, path] = name.split(" ");
      check(
        name,
        needed,
        await ask(headers, filled(path), {
          method,
          body: method === "GET" ? undefined : '{"status":"lost"}',
        }),
      );
    }
    const withActions = Object.keys(pages)
      .filter((pattern) => !pages[pattern].hasNoAction)
      .map((pattern) => `/${filled(pattern)}`);
    for (const [intent, needed] of Object.entries(actions)) {
      const form = {
        intent,
        reference,
        ticked: reference,
        status: "won",
        role: "owner",
        text: "Rang",
      };
      for (const url of [withActions[0], ...withActions.map((path) => `${path}.data`)])
        check(`${intent} at ${url}`, needed, await ask(headers, url, { form }));
    }
    const left = (await allLeads(site)).find((lead) => lead.reference === reference);
    const expected = {
      anyone: "new",
      read: "new",
      write: "lost",
      specialist: "won",
      owner: undefined,
    };
    expect(left?.status, who).toBe(expected[rank]);
  }
});

test("no script that a browser can fetch holds the server's secrets or its sign-in library", () => {
  const files = globSync("build/client/assets/*.js");
  expect(files.length).toBeGreaterThan(0);
  for (const file of files)
    expect(readFileSync(file, "utf8"), file).not.toMatch(
      /whsec_|staff_session|receipt_secret|better-auth/,
    );
});

import { createExecutionContext, waitOnExecutionContext } from "cloudflare:test";
import { env as poolEnv } from "cloudflare:workers";
import { vi } from "vitest";
import { mainWebhookId, staffEmailId } from "#domain/delivery/destination.ts";
import { blankLine } from "#domain/quotes/draft.ts";
import { priceDraft, sumLines } from "#domain/quotes/pricing.ts";
import { shownQuoteOf } from "#domain/quotes/quote.ts";
import { keyHolder } from "#domain/staff/access.ts";
import { readLeadQuery } from "#domain/staff/lead-query.ts";
import { callSlots } from "#domain/time/call-slots.ts";
import { copyLeadSql } from "#scripts/lib/many-leads.ts";
import { startingHours } from "#scripts/lib/starting-hours.ts";
import { app } from "#worker/app.ts";
import { freshEdition } from "#worker/edition/edition.ts";
import { readReceipt as receiptBehind } from "#worker/leads/receipt.ts";
import { requestCall } from "#worker/leads/request-call.ts";
import { Lane } from "#worker/relay/lane/lane.ts";
import { settingNames } from "#worker/settings.ts";
import { staffDesk } from "#worker/staff/desk.ts";

export const origin = "https://site.example";
export const staffKey = "a-staff-key-of-thirty-characters";
export const hookUrl = "https://hooks.example.com/secret-path";

/** Real bindings, no local settings, and a relay that sends only when the test calls `drain`. */
export function testEnv(overrides = {}) {
  return {
    ...poolEnv,
    ...Object.fromEntries(settingNames.map((name) => [name, undefined])),
    STAFF_KEY: staffKey,
    RELAY: { getByName: () => ({ wake: async () => {} }) },
    ...overrides,
  };
}

export async function invoke(work, { env = testEnv(), path = "/", ...init } = {}) {
  const context = createExecutionContext();
  const headers = { "CF-Connecting-IP": crypto.randomUUID(), ...init.headers };
  const result = await work({
    request: new Request(origin + path, { ...init, headers }),
    env,
    context,
  });
  await waitOnExecutionContext(context);
  return result;
}

export function call(path, { json, headers, ...options } = {}) {
  const body = json === undefined ? {} : { method: "POST", body: JSON.stringify(json) };
  return invoke(({ request, env, context }) => app.fetch(request, env, context), {
    path,
    ...body,
    ...options,
    headers: { "Content-Type": "application/json", ...headers },
  });
}

export function desk(work, options) {
  return invoke((invocation) => work(staffDesk(invocation, options?.actor ?? keyHolder)), options);
}

/** Asks for a call as the holder of a submit's reply would. */
export function askForCall({ cookie = "", reference }, input = {}, { headers, ...options } = {}) {
  const slot = new Date(callSlots(startingHours, Date.now())[3]).toISOString();
  const request = { reference, slot, phone: "555-010-0199", timeZone: "UTC", ...input };
  return invoke((invocation) => requestCall(invocation, request), {
    ...options,
    headers: { Cookie: cookie, ...headers },
  });
}

export function readReceipt({ cookie = "", reference }) {
  return invoke(
    async (invocation) =>
      (await receiptBehind(invocation, await freshEdition(invocation), reference)) ?? undefined,
    { headers: { Cookie: cookie } },
  );
}

export function staffCall(path, options = {}) {
  return call(path, { ...options, headers: { Authorization: `Bearer ${staffKey}` } });
}

export const visitor = {
  formType: "contact",
  firstName: "Pat",
  lastName: "Rivera",
  email: "pat@example.com",
  city: "Austin",
  state: "TX",
  country: "USA",
};

export const individual = {
  formType: "individual",
  courseInterest: "lifeguard",
  certificationDate: "2027-06-01",
};

export const employer = {
  formType: "employer",
  companyName: "Example Camp",
  trainingMethod: "instructor_to_you",
  pricingMethod: "lowest_price",
  certificationDate: "2027-06-01",
};

export async function submit(answers = {}, options = {}) {
  const response = await call("/api/contact", { json: { ...visitor, ...answers }, ...options });
  const cookie = response.headers.get("Set-Cookie")?.split(";")[0];
  return { status: response.status, cookie, headers: response.headers, ...(await response.json()) };
}

export async function listed(query = "") {
  return (await (await staffCall(`/api/leads?${query}`)).json()).leads;
}

export async function rows(table) {
  return (await poolEnv.DB.prepare(`select * from ${table}`).all()).results;
}

export function saveUrl(url = hookUrl, options = {}) {
  return staffCall("/api/webhook-url", { json: { url }, ...options });
}

/** Answers the Worker's outgoing requests, and lists them. */
export function fakeHost(answer = () => new Response("ok")) {
  const requests = [];
  vi.mocked(fetch).mockImplementation(async (...args) => {
    const request = new Request(...args);
    const { url, redirect, signal } = request;
    const seen = {
      url,
      redirect,
      signal,
      headers: Object.fromEntries(request.headers),
      body: new TextDecoder().decode(await request.arrayBuffer()),
    };
    requests.push(seen);
    return answer(seen, requests.length);
  });
  return requests;
}

/** Sends all that is due now at one destination, and gives the time at which more will be. */
export async function drain(env = testEnv(), destinationId = mainWebhookId) {
  const lane = new Lane(env, destinationId);
  for (;;) {
    const next = await lane.run(0);
    if (next === null || next > Date.now()) return next;
  }
}

export async function addDestination(name, others = {}) {
  const reply = await staffCall("/api/destinations", {
    json: { name, url: `https://${name}.example.com/hook`, ...others },
  });
  return (await reply.json()).destination;
}

export function patchDestination({ id }, json) {
  return staffCall(`/api/destinations/${id}`, { json, method: "PATCH" });
}

export const answering = (status, headers) => () => new Response("the reply", { status, headers });
export const eventsIn = (requests) => requests.map(({ body }) => JSON.parse(body));
export const health = async (env) => (await call("/api/health", { env })).status;
export const healthOfMain = async () =>
  (await desk((staff) => staff.overview())).destinations.find(({ id }) => id === mainWebhookId)
    .health;
export const states = async () => (await rows("outbox")).map(({ state }) => state);
export async function submitMany(count, options) {
  const replies = [];
  for (let n = 0; n < count; n++) replies.push(await submit({ lastName: `N${n}` }, options));
  return replies;
}

export function setClock(time) {
  vi.useFakeTimers({ toFake: ["Date"], now: new Date(time) });
}

/** The real D1, with `around(run, number)` wrapped round each round trip. */
export function watchedDatabase(around) {
  let trips = 0;
  const watch = (statement) => ({
    statement,
    bind: (...values) => watch(statement.bind(...values)),
    ...Object.fromEntries(
      ["all", "raw", "run", "first"].map((method) => [
        method,
        (...args) => around(() => statement[method](...args), ++trips),
      ]),
    ),
  });
  return {
    prepare: (query) => watch(poolEnv.DB.prepare(query)),
    batch: (batch) =>
      around(() => poolEnv.DB.batch(batch.map(({ statement }) => statement)), ++trips),
    get trips() {
      return trips;
    },
  };
}

/** The rows that D1 reads, and would bill, for `work(env)`. Only for work that writes nothing. */
export async function rowsReadBy(work) {
  const statements = [];
  const DB = watchedDatabase((run) => run());
  const { prepare } = DB;
  DB.prepare = (query) => ({
    bind(...values) {
      statements.push(poolEnv.DB.prepare(query).bind(...values));
      return prepare(query).bind(...values);
    },
  });
  await work(testEnv({ DB }));
  return (await poolEnv.DB.batch(statements)).reduce((sum, { meta }) => sum + meta.rows_read, 0);
}

export const brokenDatabase = () =>
  watchedDatabase(() => Promise.reject(new Error("D1_ERROR: D1 DB is overloaded")));

export async function multiplyLead(total) {
  await poolEnv.DB.prepare(copyLeadSql).bind(total).run();
}

/** Mid-window, so that a one-minute limit cannot reset during the test. */
export async function untilLimitWindowHasRoom() {
  const left = 60_000 - (Date.now() % 60_000);
  if (left < 15_000) await new Promise((resolve) => setTimeout(resolve, left + 50));
}

/** Posts one of a lead's forms, as staff. */
export function act({ reference }, intent, fields = {}, options = {}) {
  return desk((staff) => staff.act(reference, { intent, ...fields }), options);
}

export async function fileOf({ reference }, options) {
  return (await desk((staff) => staff.openLead(reference), options)).file;
}

export async function patchLead({ reference }, json, options = {}) {
  const reply = await staffCall(`/api/leads/${reference}`, { json, method: "PATCH", ...options });
  return { status: reply.status, ...(await reply.json()) };
}

const queryOf = (filters = {}) => readLeadQuery(filters).query;

/** What the page that confirms a change to many leads would send. */
export async function reviewed(filters, ticked = []) {
  const query = queryOf(filters);
  const { asOf, count } = await desk((staff) => staff.review(query, ticked));
  return [{ query, ticked, asOf }, count];
}

export async function deleteHeld(ticked, options) {
  const confirmed = await reviewed({ status: "held" }, ticked);
  return desk((staff) => staff.deleteMany(...confirmed), options);
}

/** The references of the leads with something due, today or later, in the order of Today. */
export async function dueLeads() {
  const { promised, due, later } = await desk((staff) => staff.today(false));
  return [...promised, ...due, ...later].map(({ data }) => data.reference);
}

/** Reviews and publishes, confirming any charge. */
export function publish(typed, options = {}) {
  return desk(async (staff) => {
    const proposal = {
      base: options.base ?? (await staff.edition()).id,
      typed,
      restore: options.restore,
    };
    const reviewed = await staff.reviewEdition(proposal);
    return reviewed.ok
      ? staff.publishEdition(proposal, reviewed.review.against, reviewed.review.charges)
      : reviewed;
  }, options);
}

/** Issues the draft that Make Quote starts from, with any changes. `lines` are laid over its lines. */
export function issueQuote(
  { reference },
  { lines = [], ...changes } = {},
  input = {},
  options = {},
) {
  return desk(async (staff) => {
    const start = await staff.startQuote(reference);
    const draft = { ...start.draft, ...changes };
    for (const [index, line] of lines.entries())
      draft.lines[index] = { ...blankLine, ...draft.lines[index], ...line };
    const shownCents = sumLines(
      priceDraft(start.catalogue, draft).flatMap(({ line }) => line ?? []),
    ).totalCents;
    const shownQuote = shownQuoteOf(start.lead.work.latestQuote);
    const result = await staff.issueQuote(reference, {
      draft,
      shownQuote,
      shownCents,
      actionId: crypto.randomUUID(),
      ...input,
    });
    return { ...result, ...(result.ok && (await staff.openLead(reference)).file.quotes[0]) };
  }, options);
}

/** A site with Cloudflare's e-mail binding faked by `send`. */
export function withEmail(send = vi.fn()) {
  const env = testEnv({
    EMAIL: { send },
    NOTIFY_EMAIL: "staff@example.com",
    NOTIFY_FROM: "site@example.com",
    SITE_URL: origin,
  });
  return { send, env, sendDue: (id = staffEmailId) => drain(env, id) };
}

/** Corrects a lead as the holder of its receipt would. */
export function correct({ reference, cookie = "" }, answers, options = {}) {
  return call(`/contact-register/answers?ref=${reference}`, {
    json: { ...visitor, ...answers },
    headers: { Cookie: cookie },
    ...options,
  });
}

/** The rows that D1 reads and writes for `work({ env })`. Unlike `rowsReadBy`, it allows writes. */
export async function rowsUsedBy(work) {
  const used = { read: 0, written: 0 };
  const count = (results) => {
    for (const { meta } of results) {
      used.read += meta.rows_read;
      used.written += meta.rows_written;
    }
    return results;
  };
  const watch = (statement) => {
    const all = async () => count([await statement.all()])[0];
    // D1's own `raw` gives no count.
    const raw = async () => (await all()).results.map(Object.values);
    return { statement, bind: (...values) => watch(statement.bind(...values)), all, run: all, raw };
  };
  const DB = {
    prepare: (query) => watch(poolEnv.DB.prepare(query)),
    batch: async (batch) => count(await poolEnv.DB.batch(batch.map(({ statement }) => statement))),
  };
  await work({ env: testEnv({ DB }) });
  return used;
}

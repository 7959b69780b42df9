import { Hono, type Context } from "hono";
import { createMiddleware } from "hono/factory";
import { validator } from "hono/validator";
import { keysOf } from "#app/lib/objects.ts";
import { failure } from "#app/lib/result.ts";
import { listed } from "#domain/staff/desk.ts";
import { readLeadQuery } from "#domain/staff/lead-query.ts";
import { timelinePageSizes } from "#domain/staff/timeline.ts";
import { officeDay } from "#domain/time/office-days.ts";
import { jsonBody, refusal } from "./json.ts";
import { staffOnly, type StaffEnv } from "./staff-only.ts";

const leadQuery = validator("query", (input) => {
  const read = readLeadQuery(input);
  return read.ok ? read.query : refusal({ ...read, message: "The query is not valid." });
});

const referenceIn = (c: Context): string => (c.req.param("reference") ?? "").trim().toUpperCase();

/** A download is opened like a page. If it is refused, staff go to the page that says why or asks them to sign in, and not to JSON. */
function explainedAt(pageOf: (c: Context) => string): ReturnType<typeof createMiddleware> {
  return createMiddleware(async (c, next) => {
    await next();
    if (!c.res.ok && c.req.header("Accept")?.includes("text/html"))
      c.res = c.redirect(pageOf(c), 303);
  });
}

const backToExport = explainedAt((c) => {
  const reason = c.res.status === 413 ? "too-large" : "waiting";
  return `/staff/leads?${new URLSearchParams({ ...c.req.query(), export: reason })}`;
});
const backToPerson = explainedAt(
  (c) => `/staff/leads/${encodeURIComponent(referenceIn(c))}/person${new URL(c.req.url).search}`,
);

const attachment = (name: string): Record<string, string> => ({
  "Content-Disposition": `attachment; filename="${name}"`,
});

export const leadsApi = new Hono<StaffEnv>()
  .get("/leads", staffOnly, leadQuery, async (c) => {
    const page = await c.var.desk.listLeads(c.req.valid("query"));
    return page.ok
      ? c.json({ leads: page.leads.map(listed), nextCursor: page.nextCursor })
      : refusal(page);
  })
  .post("/leads", staffOnly, async (c) => {
    const added = await c.var.desk.addLead(await jsonBody(c.req.raw));
    return added.ok
      ? c.json({ success: true, reference: added.reference, repeat: added.changed === 0 })
      : refusal(added);
  })
  .get("/leads.csv", backToExport, staffOnly, leadQuery, async (c) => {
    const exported = await c.var.desk.exportLeads(c.req.valid("query"));
    if (!exported.ok) return refusal(exported);
    return c.body(exported.csv, 200, {
      "Content-Type": "text/csv; charset=utf-8",
      ...attachment(`leads-${officeDay(Date.now())}.csv`),
    });
  })
  .get("/leads/:reference", staffOnly, async (c) => {
    const found = await c.var.desk.openLead(referenceIn(c), {
      cursor: c.req.query("cursor"),
      size: timelinePageSizes.api,
    });
    if (!found.ok) return refusal(found);
    const { timeline, nextCursor } = found.file;
    return c.json({
      lead: listed(found.file),
      timeline,
      hasOlderChanges: nextCursor !== null,
      nextCursor,
    });
  })
  .patch("/leads/:reference", staffOnly, async (c) => {
    const input = await jsonBody(c.req.raw);
    if (keysOf(input).length === 0)
      return refusal(failure(400, "Give at least one thing to change."));
    const changed = await c.var.desk.changeLead(referenceIn(c), input);
    return changed.ok ? c.json({ success: true, lead: listed(changed.lead) }) : refusal(changed);
  })
  .delete("/leads/:reference", staffOnly, async (c) => {
    const deleted = await c.var.desk.deleteLead(referenceIn(c));
    return deleted.ok ? c.json({ success: true }) : refusal(deleted);
  })
  .get("/leads/:reference/person", backToPerson, staffOnly, async (c) => {
    const person = await c.var.desk.exportPerson(referenceIn(c), c.req.queries("ticked"));
    if (!person.ok) return refusal(person);
    return c.body(JSON.stringify(person.file, null, 2), 200, {
      "Content-Type": "application/json",
      ...attachment(`person-${referenceIn(c)}.json`),
    });
  });

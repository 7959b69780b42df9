import { Hono } from "hono";
import { validator } from "hono/validator";
import * as z from "zod/mini";
import { failure, invalidInput } from "#app/lib/result.ts";
import { choice, fieldErrors } from "#domain/input/rules.ts";
import { followUpStatuses } from "#domain/staff/desk.ts";
import { leadQuerySchema } from "#domain/staff/lead-query.ts";
import { destinationsApi } from "./destinations.ts";
import { jsonBody } from "./json-body.ts";
import { refusal } from "./refusal.ts";
import { staffOnly, type StaffEnv } from "./staff-only.ts";

const leadQuery = validator("query", (query) => {
  const parsed = leadQuerySchema.safeParse(query);
  return parsed.data ?? refusal(failure(400, "The query is not valid.", fieldErrors(parsed.error)));
});

const leadChangeSchema = z.strictObject(
  { status: choice(followUpStatuses, `The status must be one of: ${followUpStatuses.join(", ")}`) },
  "Only the status can be changed",
);

export const staffApi = new Hono<StaffEnv>()
  .route("/", destinationsApi)
  .get("/leads", staffOnly, leadQuery, async (c) =>
    c.json(await c.var.desk.listLeads(c.req.valid("query"))),
  )
  .get("/leads.csv", staffOnly, leadQuery, async (c) => {
    const exported = await c.var.desk.exportLeads(c.req.valid("query"));
    if (!exported.ok) return refusal(exported);
    return c.body(exported.csv, 200, {
      "Content-Type": "text/csv; charset=utf-8",
      "Content-Disposition": `attachment; filename="leads-${new Date().toISOString().slice(0, 10)}.csv"`,
    });
  })
  .get("/leads/:reference", staffOnly, async (c) => {
    const found = await c.var.desk.openLead(c.req.param("reference").toUpperCase());
    return found.ok
      ? c.json({ lead: found.file.lead, timeline: found.file.timeline })
      : refusal(found);
  })
  .patch("/leads/:reference", staffOnly, async (c) => {
    const { data, error } = leadChangeSchema.safeParse(await jsonBody(c.req.raw));
    if (error) return refusal(invalidInput(fieldErrors(error)));
    const { desk } = c.var;
    const reference = c.req.param("reference").toUpperCase();
    const changed = await desk.setStatus(reference, data.status);
    const found = changed.ok ? await desk.openLead(reference) : changed;
    if (!found.ok) return refusal(found);
    const { lead } = found.file;
    return lead.status === "held"
      ? refusal(failure(409, "This lead is held. Staff must release it first."))
      : c.json({ success: true, lead });
  });

import { Hono } from "hono";
import { validator } from "hono/validator";
import { failure } from "#app/lib/result.ts";
import { fieldErrors } from "#domain/input/rules.ts";
import { leadQuerySchema } from "#domain/staff/lead-query.ts";
import { destinationsApi } from "./destinations.ts";
import { refusal } from "./refusal.ts";
import { staffOnly, type StaffEnv } from "./staff-only.ts";

const leadQuery = validator("query", (query) => {
  const parsed = leadQuerySchema.safeParse(query);
  return parsed.data ?? refusal(failure(400, "The query is not valid.", fieldErrors(parsed.error)));
});

export const staffApi = new Hono<StaffEnv>()
  .route("/", destinationsApi)
  .get("/leads", staffOnly, leadQuery, async (c) =>
    c.json(await c.var.desk.listLeads(c.req.valid("query"))),
  )
  .get("/leads.csv", staffOnly, leadQuery, async (c) =>
    c.body(await c.var.desk.exportLeads(c.req.valid("query")), 200, {
      "Content-Type": "text/csv; charset=utf-8",
      "Content-Disposition": `attachment; filename="leads-${new Date().toISOString().slice(0, 10)}.csv"`,
    }),
  );

import { Hono } from "hono";
import { createMiddleware } from "hono/factory";
import { validator } from "hono/validator";
import type { StaffDesk } from "#app/context.ts";
import { keyIn } from "#app/lib/objects.ts";
import { failure, type Result } from "#app/lib/result.ts";
import {
  testSamples,
  webhookUpdatedMessage,
  type TestInstructions,
} from "#domain/delivery/webhook.ts";
import { fieldErrors } from "#domain/input/rules.ts";
import { leadQuerySchema } from "#domain/staff/lead-query.ts";
import type { HonoEnv } from "#worker/env.ts";
import { invocationOf } from "#worker/invocation.ts";
import { openDesk } from "#worker/staff/desk.ts";
import { jsonBody } from "./json-body.ts";
import { refusal } from "./refusal.ts";

type StaffEnv = HonoEnv & { Variables: { desk: StaffDesk } };

const staffOnly = createMiddleware<StaffEnv>(async (c, next) => {
  const opened = await openDesk(invocationOf(c));
  if (!opened.ok) return refusal(opened);
  c.set("desk", opened.desk);
  return next();
});

function replyTo(result: Result, message: string): Response {
  return result.ok ? Response.json({ success: true, message }) : refusal(result);
}

const leadQuery = validator("query", (query) => {
  const parsed = leadQuerySchema.safeParse(query);
  return parsed.data ?? refusal(failure(400, "The query is not valid.", fieldErrors(parsed.error)));
});

const testInstructions: TestInstructions = {
  message: "Add ?route=A, B or C to send made-up data to the webhook. No lead is stored.",
  examples: Object.entries(testSamples).map(
    ([sample, kind]) => `/api/test-webhook?route=${sample} (${kind})`,
  ),
};

export const staffApi = new Hono<StaffEnv>()
  .get("/webhook-url", staffOnly, async (c) => c.json(await c.var.desk.webhook()))
  .post("/webhook-url", staffOnly, async (c) =>
    replyTo(
      await c.var.desk.saveWebhookUrl((await jsonBody(c.req.raw)).url),
      webhookUpdatedMessage,
    ),
  )
  .delete("/webhook-url", staffOnly, async (c) =>
    replyTo(
      await c.var.desk.turnWebhookOff(),
      "The webhook is off. Leads are still stored, and wait for a new URL.",
    ),
  )
  .post("/webhook-secret", staffOnly, async (c) =>
    replyTo(
      await c.var.desk.replaceSigningSecret(),
      "The signing secret is replaced. Give the new one to your receiver.",
    ),
  )
  .get("/test-webhook", staffOnly, async (c) => {
    const asked = c.req.query("route")?.trim().toUpperCase();
    if (!asked) return c.json(testInstructions);
    const sample = keyIn(testSamples, asked);
    if (!sample) return refusal(failure(400, "The route must be A, B or C."));
    const result = await c.var.desk.sendTest(sample);
    return result.ok ? c.json(result.test) : refusal(result);
  })
  .get("/leads", staffOnly, leadQuery, async (c) =>
    c.json(await c.var.desk.listLeads(c.req.valid("query"))),
  )
  .get("/leads.csv", staffOnly, leadQuery, async (c) =>
    c.body(await c.var.desk.exportLeads(c.req.valid("query")), 200, {
      "Content-Type": "text/csv; charset=utf-8",
      "Content-Disposition": `attachment; filename="leads-${new Date().toISOString().slice(0, 10)}.csv"`,
    }),
  );

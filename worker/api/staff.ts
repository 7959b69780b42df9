import { Hono } from "hono";
import { createMiddleware } from "hono/factory";
import { validator } from "hono/validator";
import { keyIn } from "#app/lib/objects.ts";
import { fieldErrors } from "#domain/input/rules.ts";
import { accessMessages, denialStatus } from "#domain/staff/access.ts";
import { testRoutes, webhookUpdatedMessage, type TestInstructions } from "#domain/staff/desk.ts";
import { leadQuerySchema } from "#domain/staff/lead-query.ts";
import type { HonoEnv } from "#worker/env.ts";
import { invocationOf } from "#worker/invocation.ts";
import { sendTestWebhook } from "#worker/relay/test-send.ts";
import {
  readWebhook,
  replaceSigningSecret,
  saveWebhookUrl,
  turnWebhookOff,
} from "#worker/relay/webhook-settings.ts";
import { staffDesk } from "#worker/staff/desk.ts";
import { staffDenial } from "#worker/staff/session.ts";
import { jsonBody } from "./json-body.ts";
import { refusal } from "./refusal.ts";

const staffOnly = createMiddleware<HonoEnv>(async (c, next) => {
  const denial = await staffDenial(invocationOf(c));
  return denial ? refusal(denialStatus(denial), accessMessages[denial]) : next();
});

const leadQuery = validator("query", (query) => {
  const parsed = leadQuerySchema.safeParse(query);
  return parsed.data ?? refusal(400, "The query is not valid.", fieldErrors(parsed.error));
});

const testInstructions: TestInstructions = {
  message: "Add ?route=A, B or C to send made-up data to the webhook. No lead is stored.",
  examples: Object.entries(testRoutes).map(
    ([route, kind]) => `/api/test-webhook?route=${route} (${kind})`,
  ),
};

export const staffApi = new Hono<HonoEnv>()
  .get("/webhook-url", staffOnly, async (c) => c.json(await readWebhook(invocationOf(c))))
  .post("/webhook-url", staffOnly, async (c) => {
    const problem = await saveWebhookUrl(invocationOf(c), (await jsonBody(c.req.raw)).url);
    if (problem) return refusal(400, problem, { url: problem });
    return c.json({ success: true, message: webhookUpdatedMessage });
  })
  .delete("/webhook-url", staffOnly, async (c) => {
    await turnWebhookOff(invocationOf(c));
    return c.json({
      success: true,
      message: "The webhook is off. Leads are still stored, and wait for a new URL.",
    });
  })
  .post("/webhook-secret", staffOnly, async (c) => {
    await replaceSigningSecret(invocationOf(c));
    return c.json({
      success: true,
      message: "The signing secret is replaced. Give the new one to your receiver.",
    });
  })
  .get("/test-webhook", staffOnly, async (c) => {
    const asked = c.req.query("route")?.trim().toUpperCase();
    if (!asked) return c.json(testInstructions);
    const route = keyIn(testRoutes, asked);
    if (!route) return refusal(400, "The route must be A, B or C.");
    const result = await sendTestWebhook(c.env, route);
    return result ? c.json(result) : refusal(409, "No webhook URL is set. Save one first.");
  })
  .get("/leads", staffOnly, leadQuery, async (c) =>
    c.json(await staffDesk(invocationOf(c)).listLeads(c.req.valid("query"))),
  )
  .get("/leads.csv", staffOnly, leadQuery, async (c) => {
    const { exportLeads } = await import("#worker/staff/export.ts");
    return c.body(await exportLeads(c.env, c.req.valid("query")), 200, {
      "Content-Type": "text/csv; charset=utf-8",
      "Content-Disposition": `attachment; filename="leads-${new Date().toISOString().slice(0, 10)}.csv"`,
    });
  });
